"""Rows keep their order, stay on their pages and never overlap, whatever breaks are among them."""

from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from deckkit.layout.prose.flow import ColumnFlow
from deckkit.layout.prose.rows import ColumnRow

HEIGHT, TOP = 300, 50
ROWS = st.builds(
    ColumnRow,
    height=st.sampled_from([12, 12, 12, 20, 90, HEIGHT - TOP]),
    items=st.builds(list),
    gap=st.sampled_from([0, 6]),
    keep=st.booleans(),
    ends=st.sampled_from(["", "", "", "", "", "column", "page"]),
    is_wide=st.sampled_from([False] * 7 + [True]),
)


def bottom(column):
    return column.y + sum(row.gap + row.height for row in column.rows) - column.rows[0].gap


@settings(max_examples=120)
@given(st.lists(ROWS, min_size=1, max_size=40), st.integers(1, 3))
def test_every_row_has_a_place_of_its_own(rows, across):
    flow = ColumnFlow(rows, across, HEIGHT, TOP)
    columns = flow.columns
    assert [id(row) for column in columns for row in column.rows] == list(map(id, rows))
    assert {column.page for column in columns} == set(range(flow.pages))
    for index, column in enumerate(columns):
        assert column.place < across and bottom(column) <= HEIGHT
        assert column.y >= (0 if column.page else TOP)
        assert not any(row.ends for row in column.rows[:-1])
        for earlier in (each for each in columns[:index] if each.page == column.page):
            is_beside = earlier.y == column.y and earlier.place < column.place
            assert is_beside or bottom(earlier) <= column.y
    for column, following in pairwise(columns):
        assert column.rows[-1].ends != "page" or following.page == column.page + 1
