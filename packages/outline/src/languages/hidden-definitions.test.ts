import { expect, it } from "vitest";
import { createOutliner } from "../outliner.js";

/** Each sample's lines, with the names that start on one after `→`. A dot stands for each level of depth. */
const SAMPLES = {
  "kernel.c": `
static int __init start(void) { return 0; } → start
static void __exit → stop
stop(void) { }
static struct fan * __must_check find(int id) { return 0; } → find
asmlinkage long sys_spin(const char __user *name) { return 0; } → sys_spin
static __always_inline u32 peek(void) { return 0; } → peek
static __printf(1, 2) int report(const char *format, ...) { return 0; } → report
static void lock(struct fan *fan) __acquires(fan->lock) → lock
{ }
void IRAM_ATTR on_tick(void) { } → on_tick
local uLong ZEXPORT checksum(uLong seed) { return seed; } → checksum
static noinline __u32 __cold rare(void) { return 0; } → rare
struct __packed header { int size; }; → header
PyAPI_FUNC(int) → open_file
open_file(void);
module_init(start);`,

  "branches.c": `
int take(int fd) { → take
#ifdef A
  if (a(fd)) { /* { */
#elif defined(B)
  if (b(fd)) {
#else
  if (c(fd)) {
#endif
    return 1;
  }
}
#ifdef WIDE
int wmain(int count, wchar_t **words) → wmain
#else
int main(int count, char **words)
#endif
{ return 0; }
#if 0
int old(void) {
#else
int current(void) { → current
#endif
#ifdef LOCKS
  if (held) {
#endif
  run();
#ifdef LOCKS
  }
#endif
}
#ifdef A
int on_a(void) { return 1; } → on_a
#else
int on_b(void) { return 2; } → on_b
#endif`,

  "macros.h": `
UCLASS(Blueprintable, meta = (DisplayName = "A (turret)"))
class GAME_API ATurret : public AActor { → ATurret
  GENERATED_BODY()
  ATurret(); → .ATurret
  UPROPERTY(EditAnywhere,
    Category = "Aim")
  float Rate = 2.f;
  UFUNCTION(BlueprintPure) bool IsLoaded() const; → .IsLoaded
  void Aim(UPARAM(ref) FVector& Target); → .Aim
  DECLARE_DELEGATE_OneParam(FOnFire, int);
  DISALLOW_COPY_AND_ASSIGN(ATurret);
};
class URL : public QObject { → URL
  Q_OBJECT
  Q_PROPERTY(int port READ port)
  Q_DISABLE_COPY(URL)
public:
  URL(int port); → .URL
  Q_INVOKABLE int port() const NOEXCEPT; → .port
  MOCK_METHOD(void, Close, (), (override));
signals:
  void changed(); → .changed
public slots:
  void reload(); → .reload
};
TEST_F(UrlTest, KeepsPort) { } → KeepsPort`,

  "flow.js": `
/* @flow strict */
import typeof Store from "./store";
export type Slot = {|+job: ?Job, [string]: number, ...Base|}; → Slot
export opaque type Id: string = string; → Id
export function push<T: Job>(slots: Array<?Slot>, done: string => void): void { → push
  const slot = ((slots[0]: any): Slot);
  for (const key: string in slot) done(slot ? key : "");
}
export default class Queue<+T> extends Base<Props> { → Queue
  static +limit: ?number;
  drain(options: {force?: boolean, ...}): Promise<> { return <List />; } → .drain
}
export component Row(name: string) { return <b>{name}</b>; } → Row
function isJob(value: mixed): boolean %checks { return !!value; } → isJob`,

  "objects.ts": `
export const useBasket = create((set) => ({ → useBasket
  add: (line) => set({ line }), → .add
  "empty-all": async function () {}, → .empty-all
  names: lines.map((line) => line.name),
}));
export const router = t.router({ → router
  byId: procedure.input(Id).query(async () => 1), → .byId
  Query: { shelf: () => 1 }, → .shelf
});
export function createCart() { → createCart
  request({ onError: () => {} });
  return { total: () => 1 }; → .total
}
const Row = React.memo(() => { useQuery({ select: () => 1 }); }); → Row
exports.list = asyncHandler(async () => {}); → list
interface Store { save(): void } → Store .save
export default connect(a)(memo(forwardRef(function Ledger() {}))); → Ledger`,

  "cast.tsx": "export default memo(function Table() {}) as typeof Base; → Table",
  "class.jsx": "export default observer(class Panel extends Base { render() {} }); → Panel .render",
  "named.cjs": "module.exports = wrap(async function handle() {}); → handle",

  "members.rb": `
class Kiln → Kiln
  attr_accessor :heat, :door → .heat .door
  attr_reader(:shelves, → .shelves
    "racks") → .racks
  private attr_writer :fuel → .fuel
  attr_reader name
  delegate :size, to: :load, prefix: false → .size
  has_many :firings, dependent: :destroy → .firings
  scope :hot, -> { where(hot: true) } → .hot
  scope :api do end
  define_method(:cool?) { true } → .cool?
  alias_method :bake, :fire → .bake
  alias burn fire → .burn
end`,

  "members.go": "package a\ntype Store interface { Save() error } → Store .Save",
  "Members.cs": `
class Cart { → Cart
  public event Action Changed; → .Changed
  public int this[int at] => 1; → .this
  int Total() { → .Total
#if NET
    if (a) {
#else
    if (b) {
#endif
    }
  }
  void Clear() {} → .Clear
}`,

  "wrapped.rs": `
cfg_net! {
    /// A } in a comment.
    #[derive(Debug)] → Socket
    pub struct Socket;
    cfg_unix! { pub fn pair() {} } → pair
}
cfg_if::cfg_if! {
    if #[cfg(unix)] {
        fn on_unix() {} → on_unix
    } else if #[cfg(windows)] {
        fn on_windows() {} → on_windows
    } else {
        fn elsewhere() {} → elsewhere
    }
}
lazy_static! { static ref TABLE: Map = Map::new(); } → TABLE
thread_local!(static DEPTH: u8 = 0); → DEPTH
bitflags! { pub struct Mode: u8 { const READ = 1; } } → Mode
impl Socket { → Socket
    cfg_io! { pub async fn read(&self) {} } → .read
}
fn expand() { → expand
    quote! { pub fn generated() {} }
}`,
};

it.each(Object.entries(SAMPLES))("outlines %s, with either line ending", async (path, sample) => {
  const lines = sample.split("\n").map((line) => line.split(" → "));
  const expected = lines.flatMap(
    ([, names], at) => names?.split(" ").map((name) => `${at + 1}: ${name}`) ?? [],
  );

  for (const ending of ["\n", "\r\n"]) {
    const { definitions } = await createOutliner().outline(path, lines.map(([code]) => code).join(ending));
    expect(definitions.map((d) => `${d.start_line}: ${".".repeat(d.depth)}${d.name}`)).toEqual(expected);
  }
});
