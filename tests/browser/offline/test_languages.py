from tests.browser.offline.installation import wait_until


def languages_loaded(installed):
    return [name.rpartition("/")[2] for name in installed.requests if "/languages/" in name]


def test_a_start_loads_only_its_own_language_and_another_can_be_chosen_offline(installed):
    phone = installed.start(locale="pl-PL")
    phone.tap("Ustawienia")
    assert languages_loaded(installed) == ["pl.pack"]
    phone.tap("Deutsch")
    phone.sees("Sprache")
    installed.close()

    installed.requests.clear()
    installed.start(locale="pl-PL").sees("Neue Gruppe")
    assert languages_loaded(installed) == ["de.pack"]


def test_a_language_that_does_not_arrive_is_said_and_comes_with_the_signal(installed, new_phone):
    installed.host.broken = {"languages/de.pack", "languages/fr.pack"}
    installed.host.start()
    phone = new_phone(service_workers="block", locale="de-DE").open(installed.host.address)
    phone.tap("Settings", "Français")
    phone.sees("That language has not arrived yet")
    installed.host.broken = set()
    # Any change makes the app try again, so German may come before this tap.
    phone.control("Dark").or_(phone.control("Dunkel")).click()
    wait_until(phone.page, phone.control("Dunkel").count)
