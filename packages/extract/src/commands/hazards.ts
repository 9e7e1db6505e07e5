// The calls that are never offered as proof of a change, nor any script that makes one.
import { matchCall } from "./call-patterns.js";

export const SHIPPING_CALLS = [
  matchCall(
    "npm, pnpm, yarn, cargo, changeset, lerna, uv, poetry, hatch, flit, gem, docker, twine, pkg-pr-new, dart, flutter, buf",
    /.* (?:publish|push|upload)\b/,
  ),
  matchCall(`goreleaser, semantic-release, release-it, gh, gh-pages, git (?:push|tag|commit), ssh, scp, sftp, lftp, rclone,
    kubectl, helm, vercel, netlify, wrangler, aws, gcloud, gsutil, az, firebase, flyctl, fly, heroku, serverless, sls,
    cdk, pulumi, ansible\\S*, surge, np, mike, fastlane, mix (?:hex\\.publish|coveralls\\.(?:github|post|travis))`),
  // Even `terraform test` makes real resources.
  matchCall("terraform, tofu", /(?! (?:fmt|validate)\b)/),
  /^rsync .*\S:|^docker .*--push\b/,
  matchCall("mvnw?", / .*(?:\bjib:build|\bdocker:push|\S:deploy|\S:publish)/),
  matchCall("gradlew?", / (?:.*[ :])?(?:jib|\w+(?:Upload|Publish|Push|Deploy))(?: |$)/),
  matchCall("gradlew?", / (?:.*[ :])?(?!\w*(?:assemble|test|lint|bundle))\w+Release(?: |$)/),
  matchCall("sbt", / .*\b(?:publish\w*|ci-release)\b/),
  // Whatever the program, being wrong here only costs a command.
  /^(?!echo|printf)\S+ (?:-\S+ )*(?:run )?(?:deploy|publish|upload)(?::\S+)?(?: |$)/,
  // What these install is the project itself, outside the repository.
  matchCall("mvnw?", / (?:.* )?(?:install|deploy|release:\S+)(?: |$)/),
  matchCall("gradlew?", / (?:.* )?(?:\S*:)?(?:publish|release|upload|deploy|install|closeAndRelease)/),
  /^dotnet (?:publish|nuget)\b|^cmake .*(?:--install|--target install)\b/,
];

export const INSTALLING_CALLS = [
  /^(?:npm|pnpm|yarn|bun) (?:install|i|ci|add)\b|^yarn$/,
  matchCall(
    "pip3?, pipx, apt, brew, go, cargo, gem, bundle, poetry, composer, playwright, pre-commit, mise",
    / install\b/,
  ),
  matchCall(`uv (?:sync|lock|pip|tool|venv), go (?:get|mod download), apt-get, curl, wget, composer (?:update|require),
    dotnet (?:restore|tool), mix (?:deps|local)\\.\\w+, (?:dart|flutter) pub (?:get|upgrade)`),
  matchCall("mix dialyzer", /.* --plt\b/),
];

/** These wait for a person, or never end. */
export const INTERACTIVE_CALLS = [
  / --watch(?:All)?(?![= ]false)(?:[ =]|$)| --inspect-(?:brk|wait)\b| --listen-on-stdin\b/,
  matchCall("tsc, rollup, tsup, tsdown, vitest, mocha, ava, tap", /.* -\w?w\b/),
  matchCall(`nodemon, vitest (?:watch|dev), cypress open, (?:vite|vitepress|next|nuxt|astro) (?:dev|serve|start|preview),
    (?:cargo|dotnet) watch, mix test\\.(?:watch|interactive), flutter run, guard, bacon, ibazel, iex,
    sphinx-autobuild, ptw, pytest-watch, phpunit-watcher, watchexec, vite$, testem(?! ci)`),
  matchCall("vitest, playwright", / .*--(?:ui|debug|headed)\b/),
  matchCall("pytest", /.* (?:--pdb|--trace|--looponfail|-f)(?: |$)/),
  matchCall("brakeman", /.* (?:-\w?I|--interactive-ignore)\b/),
  matchCall("ember test", /.* (?:--server?|-s)\b/),
  matchCall("react-scripts test, craco test", /(?!.*--watchAll=false)/),
  matchCall("ng test", /(?!.* --(?:no-watch|watch[= ]false))/),
  matchCall("karma start", /.* --(?:no-single-run|single-run=false|auto-watch)\b/),
  matchCall("docker", /.* -(?:it|ti)\b/),
  matchCall("gradlew?", / .*--continuous\b/),
  matchCall("sbt", / .*~/),
  /^(?:vitest|cargo) bench\b|^go test .*-(?:bench|fuzz)\b/,
];

export const DATABASE_CALLS = [
  matchCall(`psql, mysql, mongosh, redis-cli, dropdb, createdb, pg_restore, flyway, liquibase, dbmate, goose,
    prisma (?:migrate|db), drizzle-kit (?:push|migrate), knex (?:migrate|seed)\\S*, typeorm migration:\\w+,
    sequelize(?:-cli)? db:\\S+, supabase db, alembic (?:upgrade|downgrade), flask db (?:upgrade|downgrade),
    manage\\.py (?:migrate|flush|loaddata), artisan (?:migrate|db:)\\S*, console doctrine:\\S+,
    (?:rails|rake) db:(?!test:)\\S+, mix ecto\\.\\w+, sqlx (?:migrate|database), diesel (?:migration|database)`),
];

/** A command that says this works on a database that is kept for tests. */
export const NAMES_TEST_DATABASE = /_ENV=test|--(?:env|database)[= ]\w*test|\.env\.test|_URL=\S{0,200}test/;
