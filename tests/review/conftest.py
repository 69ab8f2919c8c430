import pytest

from tests.review.serving import Server


@pytest.fixture
def serve():
    """Starts `grader review serve` on the test's store."""
    servers = []

    def start(*options, reviewers=("ann",)):
        servers.append(Server(reviewers, options))
        return servers[-1]

    yield start
    for server in servers:
        server.kill()


@pytest.fixture
def visit(browser):
    """Opens a reviewer's link. A script error, a dialog, a breach of the policy or a call to another site fails."""
    faults, contexts = [], []

    def open_link(server, reviewer="ann", **options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
        page.on("request", lambda request: request.url.startswith(server.url) or faults.append(request.url))
        page.goto(server.links[reviewer])
        return page

    yield open_link
    for context in contexts:
        context.close()
    assert not faults
