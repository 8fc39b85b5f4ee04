import json
from dataclasses import replace
from pathlib import Path

import numpy as np

from gdviz.experiment.lessons.built_in import LESSONS
from gdviz.experiment.lessons.pages import Deck
from gdviz.experiment.settings.whole import SETTINGS
from gdviz.formats import saved_pages
from gdviz.formats.paths import path_of
from gdviz.formats.saved import columns_to_save, decode_deck, encode_deck, read_saved
from gdviz.formats.schema import SETTING_DEFAULTS
from tests.formats.test_saved import paths, reopened

FORMAT_2 = Path(__file__).parent.parent / "files" / "format-2.gdviz"


def encoded(deck):
    return encode_deck(deck, columns_to_save(deck))


def first_page(lesson):
    return read_saved(LESSONS[lesson].path).deck.pages[0]


def test_a_file_of_format_2_opens_whole_and_is_the_same_once_saved_again():
    old, deck = json.loads(FORMAT_2.read_bytes()), read_saved(FORMAT_2).deck
    for stored, page in zip(old["pages"], deck.pages, strict=True):
        assert (page.title, page.text, page.waits) == tuple(
            stored[name] for name in ("title", "text", "waits")
        )
        for name in ("eta", "steps", "loss", "target", "seed", "sampling"):
            assert page.settings.value(name) == stored["settings"][name]
        names = [path["name"] for path in stored["settings"]["imported"]]
        assert [path.name for path in page.settings.race.imported] == names
    again = decode_deck(encoded(deck), "again")
    assert [replace(page, table=None) for page in again.pages] == [
        replace(page, table=None) for page in deck.pages
    ]


def test_a_path_that_every_page_shows_is_stored_once():
    page, weights = first_page("rate"), np.random.default_rng(0).normal(size=(5_000, 2))
    page = replace(page, settings=page.settings.having(imported=(path_of("mine", weights),)))
    one, hundred = (encoded(Deck((page,) * count)) for count in (1, 100))
    assert len(hundred) - len(one) < 100 * 1_000 < len(one)
    opened = [page.settings.race.imported[0] for page in decode_deck(hundred, "a").pages]
    assert opened == [page.settings.race.imported[0]] * 100
    assert len({id(path.numbers) for path in opened}) == 1


def test_each_page_names_its_own_table_or_function(tmp_path):
    lessons = ("rate", "function", "lad-step", "rate")
    pages = {name: first_page(name) for name in lessons}
    for place, name in enumerate(lessons):
        (file := tmp_path / "mixed.gdviz").write_bytes(
            encoded(Deck(tuple(map(pages.get, lessons)), place))
        )
        (alone := tmp_path / "alone.gdviz").write_bytes(encoded(Deck((pages[name],))))
        assert paths(reopened(file)) == paths(reopened(alone))
    assert len(json.loads(file.read_bytes())["tables"]) == 2


def test_what_is_left_out_keeps_its_meaning_when_the_program_s_default_changes(monkeypatch):
    raw = encoded(Deck((first_page("rate"),)))
    assert "loss" not in json.loads(raw)["pages"][0]["settings"]
    changed = saved_pages.Asked.of(loss="absolute", seed=9)
    monkeypatch.setattr(saved_pages.Asked.__init__, "__defaults__", (*changed.parts, None))
    saved_pages._setting_defaults.cache_clear()
    try:
        settings = decode_deck(raw, "a").pages[0].settings
    finally:
        saved_pages._setting_defaults.cache_clear()
    assert (settings.model.loss, settings.descent.seed) == ("squared", 0)


def test_no_setting_that_files_hold_has_been_renamed():
    saved_names = {setting.public_name or name for name, setting in SETTINGS.items()}
    assert SETTING_DEFAULTS.keys() - saved_names == {"constants"}
