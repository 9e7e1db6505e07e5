// Modules that projects often name a file of their own after, as `core/logging.py` and `core/redis.py` are.

import type { IndexedTree } from "../../contract.js";

const STANDARD = `abc argparse array ast asyncio atexit base64 bisect builtins calendar cmd code codecs collections
  concurrent configparser contextlib contextvars copy csv ctypes dataclasses datetime decimal difflib dis email enum
  errno fnmatch fractions functools gc getpass gettext glob gzip hashlib heapq hmac html http importlib inspect io
  ipaddress itertools json keyword locale logging math mimetypes multiprocessing numbers operator os pathlib pickle
  pkgutil platform pprint queue random re resource sched secrets select selectors shelve shlex shutil signal smtplib
  socket sqlite3 ssl stat statistics string struct subprocess sys sysconfig tarfile tempfile textwrap threading time
  token tokenize tomllib trace traceback types typing unicodedata unittest urllib uuid warnings weakref xml zipfile
  zlib zoneinfo`;

/** Those whose import isn't their package's name, and the commonest. */
const POPULAR = `anthropic boto3 celery django dotenv fastapi flask git google httpx jwt kafka numpy openai pandas
  pydantic pytest redis requests sqlalchemy stripe torch yaml`;

const REQUIREMENT = /^[A-Za-z][\w-]*/gm;
/** As in `dependencies = ["a>=1"]`. */
const QUOTED_REQUIREMENT = /["']([A-Za-z][\w-]*)(?:\[[\w,]*\])? ?[<>=~]=/g;

/** The top-level names of the standard library, and of the packages that the repository depends on. */
export async function readLibraryNames(tree: IndexedTree): Promise<Set<string>> {
  const declared: string[] = [];
  for (const path of tree.named("requirements.txt"))
    declared.push(...((await tree.readText(path))?.match(REQUIREMENT) ?? []));
  for (const path of tree.named("pyproject.toml")) {
    const text = (await tree.readText(path)) ?? "";
    declared.push(...[...text.matchAll(QUOTED_REQUIREMENT)].map(([, name = ""]) => name));
  }
  const names = declared.map((name) => name.toLowerCase().replaceAll("-", "_"));
  return new Set([...`${STANDARD} ${POPULAR}`.split(/\s+/), ...names]);
}
