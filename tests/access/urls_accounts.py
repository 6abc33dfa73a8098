from tests.access.world import ACCOUNTS, EVERYONE, Case


def cases(world):
    yield Case("accounts:sign_up", EVERYONE)
    yield Case("accounts:sign_in", EVERYONE)
    yield Case("accounts:sign_out", EVERYONE, post={})
    yield Case("accounts:profile", ACCOUNTS)
    yield Case("accounts:profile", ACCOUNTS, post={"time_zone": "UTC"})
    yield Case("accounts:password", ACCOUNTS)
    yield Case("accounts:reset", EVERYONE)
    yield Case("accounts:reset_password", EVERYONE, ["MQ", "not-a-token"])
