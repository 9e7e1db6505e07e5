import type { FactDraft } from "@gromit/fact/contract";
import { getTable } from "@gromit/text/internal";
import type { Found } from "../formats/code.js";
import type { Parsed } from "../formats/parsed.js";
import { citeKey } from "./manifest-facts.js";

/** The dependencies that shape how a project's code is written, by ecosystem. */
const FRAMEWORKS = {
  node: {
    "Next.js": /^next$/,
    Nuxt: /^nuxt$/,
    React: /^react$/,
    "React Native": /^react-native$/,
    Vue: /^vue$/,
    Svelte: /^svelte$/,
    Angular: /^@angular\/core$/,
    Astro: /^astro$/,
    Express: /^express$/,
    Fastify: /^fastify$/,
    NestJS: /^@nestjs\/core$/,
    Hono: /^hono$/,
    Electron: /^electron$/,
    Prisma: /^@prisma\/client$/,
  },
  python: {
    Django: /^django$/,
    Flask: /^flask$/,
    FastAPI: /^fastapi$/,
    Starlette: /^starlette$/,
    SQLAlchemy: /^sqlalchemy$/,
    Pydantic: /^pydantic$/,
    Celery: /^celery$/,
    PyTorch: /^torch$/,
    TensorFlow: /^tensorflow$/,
  },
  go: {
    Cobra: /^github\.com\/spf13\/cobra$/,
    Gin: /^github\.com\/gin-gonic\/gin$/,
    Echo: /^github\.com\/labstack\/echo\b/,
    chi: /^github\.com\/go-chi\/chi\b/,
    gRPC: /^google\.golang\.org\/grpc$/,
    GORM: /^gorm\.io\/gorm$/,
    "controller-runtime": /^sigs\.k8s\.io\/controller-runtime$/,
  },
  rust: {
    Tokio: /^tokio$/,
    Axum: /^axum$/,
    "Actix Web": /^actix-web$/,
    Rocket: /^rocket$/,
    Bevy: /^bevy$/,
    Tauri: /^tauri$/,
    Diesel: /^diesel$/,
    SQLx: /^sqlx$/,
    clap: /^clap$/,
  },
  jvm: {
    "Spring Boot": /^org\.springframework\.boot\b/,
    Quarkus: /^io\.quarkus\b/,
    Micronaut: /^io\.micronaut\b/,
    Ktor: /^io\.ktor\b/,
    Hibernate: /^org\.hibernate(?:\.orm)?(?::|$)/,
    Android: /^com\.android\.application$/,
    "Kotlin Multiplatform": /^(?:org\.jetbrains\.kotlin\.)?multiplatform$/,
  },
  elixir: {
    Phoenix: /^phoenix$/,
    "Phoenix LiveView": /^phoenix_live_view$/,
    Ecto: /^ecto(?:_sql)?$/,
    Oban: /^oban$/,
  },
  dart: { Flutter: /^flutter$/, Riverpod: /^(?:flutter_|hooks_)?riverpod$/, Bloc: /^(?:flutter_)?bloc$/ },
  swift: {
    Vapor: /^vapor$/,
    SwiftNIO: /^swift-nio$/,
    "The Composable Architecture": /^swift-composable-architecture$/,
  },
  dotnet: {
    "ASP.NET Core": /^Microsoft\.NET\.Sdk\.Web$/,
    Blazor: /^Microsoft\.NET\.Sdk\.BlazorWebAssembly$/,
    "Entity Framework Core": /^Microsoft\.EntityFrameworkCore\b/,
    Avalonia: /^Avalonia$/,
  },
  ruby: { Rails: /^(?:rails|railties)$/, Sinatra: /^sinatra$/, Hanami: /^hanami$/, Sidekiq: /^sidekiq$/ },
  php: {
    Laravel: /^laravel\/framework$/,
    Symfony: /^symfony\/framework-bundle$/,
    Slim: /^slim\/slim$/,
    Drupal: /^drupal\/core\b/,
    "Doctrine ORM": /^doctrine\/orm$/,
  },
} satisfies Record<string, Record<string, RegExp>>;

/** One fact for each framework, which cites the first dependency on it. A project doesn't use its `own` packages. */
export function frameworkFacts(
  ecosystem: keyof typeof FRAMEWORKS,
  dependencies: readonly Found[],
  own: readonly (string | undefined)[] = [],
): FactDraft[] {
  return Object.entries(FRAMEWORKS[ecosystem]).flatMap(([name, pattern]) => {
    const found = dependencies.find(({ text }) => pattern.test(text) && !own.includes(text));
    return found ? [{ kind: "toolchain", content: `Uses ${name}`, evidence: [found.evidence] }] : [];
  });
}

/** For a manifest that has a table with a key for each dependency. */
export function readDependencyTable(manifest: Parsed, ...keys: string[]): Found[] {
  return Object.keys(getTable(manifest.value, ...keys)).map((text) => ({
    text,
    evidence: citeKey(manifest, ...keys, text),
  }));
}
