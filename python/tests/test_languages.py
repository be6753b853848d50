"""Findings and explanations in English and German."""

import dataclasses
import pickle

import pytest
from conftest import ROOT

import botrules

FILE = "User-agent: *\nDisalow: /a\n\nUser-agent: Googlebot\nDisallow: b"


def test_lint_changes_only_its_words():
    english, german = botrules.lint(FILE), botrules.lint(FILE, lang="de")
    assert len(english) > 2
    for en, de in zip(english, german, strict=True):
        assert en.message != de.message
        assert "" != en.remedy != de.remedy != ""
        assert dataclasses.replace(de, message=en.message) == en


def test_generate_writes_the_same_file_in_both_languages():
    english = botrules.generate(disallow="/*?sort=", ai="block")
    german = botrules.generate(disallow="/*?sort=", ai="block", lang="de")
    assert english.content == german.content
    assert english.findings[0].remedy == "Add `/*?*&sort=` to the closed paths."
    assert german.findings[0].remedy == "Ergänzen Sie `/*?*&sort=` bei den gesperrten Pfaden."


def test_a_refusal_is_german():
    with pytest.raises(botrules.GenerateError, match="die Wartezeit `-1` ist negativ"):
        botrules.generate(crawl_delay=-1, lang="de")


def test_the_commands_variable_is_not_read(monkeypatch):
    monkeypatch.setenv("BOTRULES_LANG", "de")
    assert botrules.lint(FILE) == botrules.lint(FILE, lang="en")


@pytest.mark.parametrize(
    "call",
    [
        lambda lang: botrules.lint("", lang=lang),
        lambda lang: botrules.generate(lang=lang),
        lambda lang: botrules.explain("overlap", lang=lang),
    ],
)
def test_an_unknown_language_is_refused(call):
    with pytest.raises(ValueError, match='lang must be one of en, de, not "fr"'):
        call("fr")


def test_explain():
    conflict = botrules.explain("conflict", lang="de")
    assert conflict == botrules.Explanation(
        code="conflict",
        summary="Zwei Vorgaben widersprechen sich.",
        explanation=None,
        remedy="Entfernen Sie eine der beiden Vorgaben. Bis dahin wird keine Datei erstellt.",
    )
    assert pickle.loads(pickle.dumps(conflict)) == conflict
    assert "the longest path counts" in botrules.explain("overlap").explanation
    with pytest.raises(dataclasses.FrozenInstanceError):
        conflict.code = "other"
    with pytest.raises(ValueError, match='no finding has the code "nope"'):
        botrules.explain("nope")


def test_the_codes_of_lint_are_explained():
    for finding in botrules.lint(FILE):
        english, german = (botrules.explain(finding.code, lang=it) for it in ("en", "de"))
        assert english.code == german.code == finding.code
        assert english.explanation != german.explanation


def test_a_finding_without_a_remedy_still_works():
    old = pickle.loads((ROOT / "python/tests/version-1.pickle").read_bytes())[9][0]
    made = botrules.Finding(**vars(old))
    assert "remedy" not in vars(old)
    assert (old.remedy, made.remedy) == ("", "")
    assert {old} == {made} == {dataclasses.replace(old, remedy="Do this.")}
