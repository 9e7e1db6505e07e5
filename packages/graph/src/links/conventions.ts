import type { Convention } from "./convention.js";
import { graphqlDefinitions } from "./interfaces/graphql.js";
import { protoDefinitions } from "./interfaces/proto.js";
import { djangoMigrations } from "./models/django.js";
import { MODEL_KINDS } from "./models/model-kinds.js";
import { createTableConvention } from "./models/tables.js";
import { djangoRoutes } from "./routes/django.js";
import { expressRoutes } from "./routes/express.js";
import { goRoutes } from "./routes/go.js";
import { laravelRoutes } from "./routes/laravel.js";
import { nextRoutes } from "./routes/next.js";
import { phoenixRoutes } from "./routes/phoenix.js";
import { railsRoutes } from "./routes/rails.js";
import { stylesheets } from "./styles/stylesheets.js";
import { djangoTemplates } from "./templates/django.js";
import { djangoGenericViews } from "./templates/django-generic.js";
import { expressTemplates } from "./templates/express.js";
import { laravelTemplates } from "./templates/laravel.js";
import { createTemplateConvention } from "./templates/named-templates.js";
import { nextLayouts } from "./templates/next-layouts.js";
import { phoenixOwnTemplates, phoenixRenders } from "./templates/phoenix.js";
import { railsImplicitTemplates, railsTemplates } from "./templates/rails.js";

export const CONVENTIONS: readonly Convention[] = [
  ...[djangoTemplates, railsTemplates, laravelTemplates, expressTemplates].map(createTemplateConvention),
  djangoGenericViews,
  railsImplicitTemplates,
  nextLayouts,
  phoenixRenders,
  phoenixOwnTemplates,

  djangoRoutes,
  railsRoutes,
  laravelRoutes,
  nextRoutes,
  expressRoutes,
  goRoutes,
  phoenixRoutes,

  djangoMigrations,
  ...MODEL_KINDS.map(createTableConvention),

  protoDefinitions,
  graphqlDefinitions,
  stylesheets,
];
