# The checks of .ci/run, with the tools that it installs, so that both agree.
repos:
  - repo: local
    hooks:
      - id: ruff-check
        name: ruff check
        entry: .venv/bin/ruff check --fix --force-exclude
        language: system
        types: [python]
      - id: ruff-format
        name: ruff format
        entry: .venv/bin/ruff format --force-exclude
        language: system
        types: [python]
      - id: mypy
        name: mypy
        entry: .venv/bin/mypy
        language: system
        types: [python]
        pass_filenames: false
      - id: import-linter
        name: import-linter
        entry: .venv/bin/lint-imports
        language: system
        files: ^(companion/|pyproject\.toml$)
        pass_filenames: false
      - id: vulture
        name: vulture
        entry: .venv/bin/vulture
        language: system
        types: [python]
        pass_filenames: false
      - id: biome
        name: Biome
        entry: .ci/lint-web
        language: system
        files: ^(assets/web/.*\.js|biome\.jsonc)$
        pass_filenames: false
