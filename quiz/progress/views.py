from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from quiz.accounts.models import User
from quiz.levels.ratings import LEAST_ANSWERS
from quiz.progress import charts, figures
from quiz.review.schedule import today_for

DAYS_SHOWN = 28
WEEKS_SHOWN = 12


@require_safe
def progress(request: HttpRequest) -> HttpResponse:
    user = request.user
    if not isinstance(user, User):
        return render(request, "progress/progress.html")
    today = today_for(user)
    days, weeks = charts.days_up_to(today, DAYS_SHOWN), charts.days_up_to(today, WEEKS_SHOWN, 7)
    work, levels = figures.work_by_day(user), figures.level_by_day(user)
    answers = max((rating.answers for rating in levels.values()), default=0)
    levels = {day: rating for day, rating in levels.items() if rating.answers >= LEAST_ANSWERS}
    learned = figures.words_learned_by(user, weeks)
    context = {
        "has_work": bool(work),
        "level": levels[max(levels)].level if levels else "",
        "answers_needed": LEAST_ANSWERS - answers,
        "level_points": charts.level_points(levels),
        "level_ticks": charts.level_ticks(),
        "accuracy": charts.accuracy_points(figures.accuracy_by_kind(user)),
        "streak": figures.streak(work, today),
        "work": charts.day_points(days, [work[day] for day in days]),
        "words_saved": user.saved_words.count(),
        "words_learned": learned[-1],
        "learned": charts.day_points(weeks, learned),
    }
    return render(request, "progress/progress.html", context)
