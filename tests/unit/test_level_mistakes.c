/* What the level reader says of each mistake, and where; and its limits. */
#include <string.h>

#include "format/level_file.h"
#include "support.h"

static void expect_reading(struct span text, const char *expected)
{
    struct diagnostics report = {0};
    struct level *level = level_parse(text, &report);
    expect_report(&report, expected);
    ck_assert_int_eq(level == NULL, strstr(expected, "error") != NULL);
    level_free(level);
}

static const struct {
    const char *text, *report;
} mistakes[] = {
    {"", "1:1: error: the file is empty"},
    {"title: A\n; b\n", "2:1: error: no map"},
    {"title: A\n\n# E\n", "3:1: error: no start"},
    {"title: A\n@ #\n", "2:1: warning: no exit"},
    {"; a\n @E\n#  @\n", "3:4: error: a second start; the first is at 2:2"},

    {" titel: A\n@E", "1:2: error: unknown key 'titel'; did you mean 'title'?"},
    {"music: A\n@E",
     "1:1: error: unknown key 'music'; expected title, author, world, par, theme or formerly"},
    {"títle: A\n@E", "1:1: error: unknown key 'títle'; did you mean 'title'?"},
    {"title: A\nTITLE: B\n@E", "2:1: error: 'title' is already given on line 1"},
    {"  First Kick\n@E", "1:3: error: 'First Kick' is text, not a row of the map; start the line "
                         "with 'title: '"},
    {"par: soon\n@E", "1:6: error: par is a number of seconds, such as 12 or 7.5, not 'soon'"},
    {"par: 7,5\n@E", "1:6: error: par is a number"},
    {"par: 1.234\n@E", "1:6: error: par is a number"},
    {"par: 0\n@E", "1:6: error: par is a number"},
    {"par: 18446744073709551617\n@E", "1:6: error: par is a number"},
    {"par:\n@E", "1:5: error: par is a number"},

    {"@E\n#\t#\n", "2:2: error: a tab in the map is ambiguous"},
    {"\t@E\n", "1:1: error: a tab in the map is ambiguous"},
    {"@E\n#███#$\n", "2:2: error: unknown character '█' (U+2588)\n"
                     "2:6: error: unknown character '$' (U+0024)"},
    {"@E\033#\n", "1:3: error: unknown character '?' (U+001B)"},
    {"@E|\n", "1:3: error: unknown character '|'; that is how a named object is drawn: write 'g' "
              "here, and 'g: gate' above the map"},
    {"@E X\n", "1:4: error: unknown character 'X'; that is how a named object is drawn: write 'h'"},
    {"@E +\n", "1:4: error: unknown character '+'; that is how a named object is drawn: write 's'"},
    {"@E ?\n", "1:4: error: unknown character '?'; that is how a named object is drawn: write 'a'"},
    {"@E --\n",
     "1:4: error: unknown character '-'; that is how a named object is drawn: write 'p'"},
    {"@E K\n", "1:4: error: unknown character 'K'; a named object is a lower-case letter"},
    {"@E V\n", "1:4: error: unknown character 'V'; write 'v', in lower case, for a spike"},
    {"X: gate\n@E X\n",
     "2:4: error: unknown character 'X'; write 'x', in lower case, for the named"},
    {"@E\033[32m#\033[0m\n", "1:3: error: a terminal's colour code"},
    {"@E k\n", "1:4: error: undefined letter 'k'; define it above the map"},
    {"@ e\n", "1:3: error: undefined letter 'e'; define it above the map, as in 'e: sign Hello', "
              "or write 'E' for the exit"},
    {"@E\n ; late\npar: 3\nThe end\n", "2:2: error: text inside the map, which starts on line 1\n"
                                       "3:1: error: text inside the map\n"
                                       "4:1: error: text inside the map"},

    {"title: éCaf\xe9\n@E", "1:12: error: not UTF-8 (byte 0xE9)"},
    {"; \xed\xa0\x80\n@E", "1:3: error: not UTF-8 (byte 0xED)"},
    {"@E\xc0\xaf\n", "1:3: error: not UTF-8 (byte 0xC0)"},
    {"@E\xe2\x96", "1:3: error: not UTF-8 (byte 0xE2)"},

    {"```\n@E $\n```\n", "2:4: error: unknown character '$'"},
    {"; mine\n```\n@E\n```\n##\n", "2:1: error: a Markdown fence with text on both sides\n"
                                   "4:1: error: a Markdown fence with text on both sides"},
    {"@E\n##```\n", "2:3: error: a Markdown fence needs a line of its own"},
    {"wallkick replay 1\n30 R\n", "1:1: error: this is a replay"},

    {"v: gate\n@E", "1:1: error: 'v' is a spike"},
    {"a: sign A\na: sign B\n@Ea", "2:1: error: 'a' is already defined on line 1"},
    {"a:\n@Ea",
     "1:3: error: missing object; expected sign, switch, gate, hazard, platform, scenery"},
    {"a: hazzard up 1\n@Ea", "1:4: error: unknown object 'hazzard'; did you mean 'hazard'?"},
    {"g: gate open\n@Eg", "1:9: error: unexpected 'open'"},
    {"s: switch\n@Es", "1:10: error: a switch names its gates by letter"},
    {"s: switch opens door\n@Es", "1:17: error: a switch names its gates by letter"},
    {"s: switch opens g\n@Es", "1:1: error: switch 's' names 'g', which is not a gate"},
    {"x: hazard\n@Ex", "1:10: error: missing direction; expected left, right, up or down"},
    {"x: hazard left 0\n@Ex", "1:16: error: expected the distance"},
    {"x: hazard left 201\n@Ex", "1:16: error: expected the distance"},
    {"x: hazard left 1 speed 16\n@Ex", "1:24: error: expected the speed"},
    {"x: hazard left 1 fast\n@Ex", "1:18: error: unexpected 'fast'"},
    {"x: hazard left 3\n@Ex", "2:3: error: this hazard's track leaves the map"},
    {"p: platform down 1\n@Epp", "2:3: error: this platform's track leaves the map"},
    {"a: sign A\n@E", "1:1: warning: 'a' is defined but is not in the map"},
    {"g: gate\n@Eg", "1:1: warning: no switch opens gate 'g'"},

    {"s: switch q\nautor: A\n@E\t@\n#$\n", "1:1: error: switch 's' names 'q'\n"
                                           "2:1: error: unknown key 'autor'\n"
                                           "3:3: error: a tab\n"
                                           "3:4: error: a second start\n"
                                           "4:2: error: unknown character"},
};

TEST_EACH(every_mistake_is_reported_with_its_place, COUNT_OF(mistakes))
{
    expect_reading(span_of(mistakes[row].text), mistakes[row].report);
}

static const struct {
    const char *text, *report;
} signs[] = {
    {"é {jmup} {Jump} {{rihgt}", "1:11: error: unknown action '{jmup}'; did you mean '{jump}'?\n"
                                 "1:26: error: unknown action '{rihgt}'; did you mean '{right}'?"},
    {"{step left}", "1:9: error: unknown action '{step left}'; did you mean '{step-left}'?"},
    {"{ jump }", "1:9: error: unknown action '{ jump }'"},
    {"", "1:8: error: a sign needs its text"},
    {"{banana}", "1:9: warning: '{banana}' is shown as it stands"},
    {"} {} {o} {^_^} {1, 2} {two words} {", ""},
};

TEST_EACH(a_mistake_in_a_sign_is_reported_but_the_level_opens_whole, COUNT_OF(signs))
{
    struct diagnostics report = {0};
    struct level *level =
        level_parse(span_of(printed("a: sign %s\n@Ea", signs[row].text)), &report);
    expect_report(&report, signs[row].report);
    ck_assert_str_eq(level->objects[0].text, signs[row].text);
    level_free(level);
}

#define BYTES(text)                                                                                \
    {                                                                                              \
        text, sizeof(text) - 1                                                                     \
    }

static const struct {
    struct span bytes;
    const char *kind;
} other_kinds[] = {
    {BYTES("\xff\xfe@\0E\0"), "UTF-16 or UTF-32 text; save it as UTF-8"},
    {BYTES("@\0E\0"), "not UTF-8 text: it has NUL bytes, as UTF-16 does"},
    {BYTES("PK\3\4\n\0pack/a.level"), "a zip archive; unpack it"},
    {BYTES("\x1f\x8b\b\0"), "an archive; unpack it"},
    {BYTES("pack/\0\0\0ustar\0"), "an archive; unpack it"},
    {BYTES("PK\3\4\n\0[Content_Types].xml"), "a word processor's document"},
    {BYTES("PK\3\4\n\0mimetypeapplication/vnd.oasis.opendocument.text"), "a word processor's"},
    {BYTES("{\\rtf1\\ansi @E}"), "a word processor's document"},
    {BYTES("<!doctype html>\n"), "a web page"},
    {BYTES("\x89PNG\r\n\x1a\n\0"), "not a text file"},
};

TEST_EACH(another_kind_of_file_is_refused_by_name, COUNT_OF(other_kinds))
{
    expect_reading(other_kinds[row].bytes,
                   printed("1:1: error: this is %s", other_kinds[row].kind));
}

TEST(a_long_quotation_is_cut_between_characters_to_leave_room_for_the_advice)
{
    expect_reading(span_of(printed("par: x%s\n@E", repeated("é", 500))),
                   printed("1:6: error: par is a number of seconds, such as 12 or 7.5, not 'x%s'",
                           repeated("é", 19)));
}

/* The level is head, then count times piece, then tail. */
static const struct {
    const char *head, *piece;
    size_t count;
    const char *tail, *refusal;
} limits[] = {
    {"@E", "#", 19998, "", "1:20001: error: the level is over the limit of 20000 columns"},
    {"@E", "\n#", 4999, "\n\n", "5001:1: error: the level is over the limit of 5000 rows"},
    {"@E", "*", 4096, "", "1:4099: error: the level is over the limit of 4096 gems"},
    {"x: hazard left 1\n@E", "x", 4096, "",
     "2:4099: error: the level is over the limit of 4096 hazards and moving platforms"},
    {"p: platform left 1\n@E", "p", 200, "",
     "2:3: error: the level is over the limit of 200 columns for one platform"},
    {"@E", "\n&&&&&&&&&&&&&&&", 65535 / 15, "",
     "4371:1: error: the level is over the limit of 65535 gems, crumbling blocks"},
};

TEST_EACH(a_level_at_a_limit_is_read_and_one_past_it_is_refused_by_name, 2 * COUNT_OF(limits))
{
    const size_t past = (size_t)row % 2;
    const char *middle = repeated(limits[row / 2].piece, limits[row / 2].count + past);
    expect_reading(span_of(printed("%s%s%s", limits[row / 2].head, middle, limits[row / 2].tail)),
                   past ? limits[row / 2].refusal : "");
}

TEST(sixteen_million_tiles_are_read_and_a_row_more_is_refused)
{
    const char *largest = printed("@E%s%s", repeated("#", 19998), repeated("\n#", 799));
    expect_reading(span_of(largest), "");
    expect_reading(span_of(printed("%s\n#", largest)),
                   "801:1: error: the level is over the limit of 16000000 tiles");
}

TEST_EACH(a_flood_of_mistakes_ends_the_reading, 2)
{
    struct diagnostics report = {0};
    const char *flood = repeated(row ? "$#" : "nonsense: 1\n", 5000);
    ck_assert_ptr_null(level_parse(span_of(printed("%s@E", flood)), &report));
    ck_assert_uint_eq(report.count, DIAGNOSTICS_MAX);
    ck_assert(report.left_out > 0 && report.left_out < 5);
    diagnostics_free(&report);
}
