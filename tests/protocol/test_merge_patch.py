import copy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from labyrinth_protocol import merge_patch
from tests.support.vectors import vectors

keys = st.sampled_from("abc")
values = st.recursive(
    st.integers() | st.text(max_size=2) | st.lists(st.integers(), max_size=2),
    lambda inner: st.dictionaries(keys, inner),
)
documents = st.dictionaries(keys, values)


@pytest.mark.parametrize("case", vectors("merge_patch"), ids=lambda case: case["name"])
def test_shared_vectors(case):
    assert merge_patch.apply(case["before"], case["patch"]) == case["after"]
    assert merge_patch.diff(case["before"], case["after"]) == case["patch"]


@given(documents, documents)
def test_a_diff_leads_from_one_document_to_the_other_and_changes_neither(old, new):
    untouched = copy.deepcopy((old, new))
    assert merge_patch.apply(old, merge_patch.diff(old, new)) == new
    assert (old, new) == untouched
