from django.utils import timezone

from quiz.core.models import SiteSettings
from tests.access.world import ADMIN, Case


def cases(world):
    failed = world.quiz.generation_jobs.create(
        count=4, kinds=["choice"], status="failed", finished_at=timezone.now()
    )
    SiteSettings.objects.create(pk=1, setup_token="left-over")
    person = {"username": "new", "role": "admin", "new_password": "a long new password"}
    yield Case("operations:setup", set(), ["left-over"])
    yield Case("operations:setup", set(), ["left-over"], {})
    yield Case("operations:status", {ADMIN})
    yield Case("operations:retry", {ADMIN}, [failed], {})
    yield Case("operations:settings", {ADMIN})
    yield Case("operations:settings", {ADMIN}, post={"teacher_policy": "anyone"})
    yield Case("operations:users", {ADMIN})
    yield Case("operations:add_user", {ADMIN}, post=person)
    yield Case("operations:user", {ADMIN}, [world.learner])
    yield Case("operations:user", {ADMIN}, [world.learner], person)
