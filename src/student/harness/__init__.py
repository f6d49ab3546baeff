"""Runs a student's check_board, or their search, for Checkboard. It is never told a right answer.

Usage: python -m checkboard_harness FILE CALL_SECONDS TOTAL_SECONDS

A first line says that the harness is running. Then each request line on stdin gets one line of JSON on stdout, which `call.rs` reads.

    load N JSON        load FILE afresh with that N, and with these experiments from now on
    ask I J ...        call it with queens on these squares, numbered row by row
    listen I J ...     as ask, with the words that it returned or printed
    explain I J ...    as ask, with the value, its return line and what was printed
    record I J ...     as explain, with every step
    trace N NAME ...   run FILE whole, answer input() with N, and follow these functions' calls

A request comes in through `__main__`, or through `browser` in a page, and `student` answers it.
`loading` and `program` run the top level of the file, `recording` follows a call, and
`search_tracer` follows a search.
"""
