check_PROGRAMS += tests/fuzz/run_cases
TESTS += tests/fuzz/run_cases
tests_fuzz_run_cases_LDADD = libwallkick.a
tests_fuzz_run_cases_SOURCES = \
	tests/fuzz/fuzz_keys.c \
	tests/fuzz/fuzz_level.c \
	tests/fuzz/fuzz_play.c \
	tests/fuzz/fuzz_record.c \
	tests/fuzz/fuzz_replay.c \
	tests/fuzz/fuzz_settings.c \
	tests/fuzz/promises.c tests/fuzz/promises.h \
	tests/fuzz/run_cases.c \
	tests/fuzz/targets.c tests/fuzz/targets.h

EXTRA_DIST += tests/fuzz/cases tests/fuzz/libfuzzer.c tests/fuzz/run tests/fuzz/words.dict

FUZZ_SECONDS = 60

.PHONY: fuzz
fuzz:
	$(top_srcdir)/tests/fuzz/run $(FUZZ_SECONDS) $(FUZZ_TARGETS)
