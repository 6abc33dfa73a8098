from tests.quiz.class_fixtures import *  # noqa: F403
