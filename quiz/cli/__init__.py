"""Commands that use the language models directly, with no database or worker."""
