"""Where a job's questions come from. An app adds its own source in `AppConfig.ready`."""

# Dotted paths to functions of (GenerationJob, QuizRequest) that yield ml.schema.Question.
SOURCES = {"text": "quiz.generation.writing.questions_from_text"}

# Dotted paths to functions of (job, write, request) that stand between a source and the quiz.
WRAPPERS: list[str] = []
