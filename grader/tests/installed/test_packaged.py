"""What a release has, and a build from a fresh clone lacks."""


def test_the_book_checks_proofs(desk):
    desk.run("book", "--out", "book")
    [checker] = (desk.path / "book").rglob("checker*.js")
    assert "const CHECKER" in checker.read_text()
    assert "figures/prove" in desk.read("book/05_induction.html")
