"""Runs a student's check_board for Checkboard. It is never told a right answer.

Usage: python -m checkboard_harness FILE CALL_SECONDS TOTAL_SECONDS

Each request line on stdin gets one line of JSON on stdout, which `call.rs` reads.

    load N             load FILE afresh with that N
    load N LINE 0|1    the same, but a return of False or True on LINE waits for its loops
    ask I J ...        call it with queens on these squares, numbered row by row
    share I J ...      the same, with that board in the globals too
    explain I J ...    as ask, with the value, its return line and what was printed
    record I J ...     as explain, with every step

A request comes in through `__main__`, or through `browser` in a page, and `student` answers it.
`loading` and `program` run the top level of the file, and `recording` follows a call.
"""
