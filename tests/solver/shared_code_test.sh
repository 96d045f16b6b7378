#!/usr/bin/env bash
# Fails if a file compiled for AVX defines a weak function, which the linker could hand to code that
# must run on any x86-64. Usage: shared_code_test.sh LIBRARY
set -euo pipefail
symbols=$(nm --print-file-name --demangle "$1" | grep search_avx)
grep -q ' T .*newAvx2Searcher' <<<"$symbols"
! grep ' W ' <<<"$symbols"
