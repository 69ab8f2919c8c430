"""What a reviewer does in the browser."""

from playwright.sync_api import expect


def ready(page):
    """An item takes no answer in its first moment."""
    expect(page.locator("#answer button:not([hidden]):disabled")).to_have_count(0)


def press(page, key):
    """A key that leads to another page."""
    ready(page)
    with page.expect_navigation():
        page.keyboard.press(key)


def target(page):
    return page.locator(".origin b").inner_text()
