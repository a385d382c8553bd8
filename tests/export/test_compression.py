import threading
import zlib

from hypothesis import given
from hypothesis import strategies as st

from deckkit.pdf.compression import compressed


@given(st.binary(max_size=20), st.integers(1, 5000))
def test_zlib_reads_it_back(content, repeats):
    assert zlib.decompress(compressed(content * repeats)) == content * repeats


def test_the_bytes_do_not_depend_on_where_the_stack_lies():
    lines = [b"%c%cT 0.1 0.2 rg Td/F1 12 Tf[<0001>]TJ ET\n" % (65 + n, 70 + n) for n in range(20)]
    results, all_started = set(), threading.Event()

    def compress_all():
        results.add(tuple(compressed(line * 20) for line in lines))
        all_started.wait()

    threads = [threading.Thread(target=compress_all) for _ in range(300)]
    for thread in threads:
        thread.start()
    all_started.set()
    for thread in threads:
        thread.join()
    assert len(results) == 1
