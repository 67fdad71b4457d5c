# Every .graphql file under src becomes typed documents in src/generated/graphql.ts.
schema: ../api/schema.graphql
documents: src/**/*.graphql
generates:
  src/generated/:
    preset: client
    presetConfig:
      fragmentMasking: false
    config:
      documentMode: string
      immutableTypes: true
      enumsAsTypes: true
      useTypeImports: true
      skipTypename: true
      avoidOptionals: { field: true }
      strictScalars: true
      scalars:
        JSON: unknown
        Numbers: Record<string, number | null>
