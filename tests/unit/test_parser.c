/* The key parser, on what the recordings do not cover. Each case is also split at every byte. */
#include "recording.h"

static const struct {
    const char *recording, *inputs;
} cases[] = {
    /* Plain bytes */
    {"0 aD\\x20?\\x09\\x0d\\x0a\\x7f\n", "+a +d +Space +? +Tab +Enter +Enter +Backspace"},
    {"0 \\x03\\x0c\\x12\\x1a\n", "+Ctrl-C +Ctrl-L +Ctrl-R +Ctrl-Z"},
    {"0 ÉВ💎\n", "+é +в +💎"},
    {"0 \\xc3a\\x80\\xffb\n", "+a +b"},
    {"0 \\e[A\\eOB\\e[1;2C\\e[d\\e[1;5D\n", "+Up +Down +^Right +^Left +Left"},
    {"0 \\e[15~\\e[[E\\e[5~\\e[H\\e[24~\\eOP\n", "+F5 +F5 +PageUp +Home +other +other"},

    /* Esc, Alt and slow sequences */
    {"0 \\e\\e\n", "+Esc +Esc"},
    {"0 \\ed\n", "+d"},
    {"0 \\e\n200 d\n", "+Esc +d"},
    {"0 \\e\n20 [\n500 1;1:\n900 3C\n", "-Right"},
    {"0 \\e\n100 [D\n", "+Esc not-Esc +Left"},
    {"0 \\e[1;\n2000 d\n", "+d"},
    {"0 \\e[1;\\e[C\n", "+Right"},
    {"0 \\eP\n100 d\n", "+d"},

    /* Nothing in these may pass for a key. */
    {"0 \\e]11;rgb:dddd\\x07\\e_Gq\\e\\\\\\e[?1;2$y\\e[>0;1c\\e[?15ua\n", "+a"},
    {"0 \\e[200~quit\\e[C\\e[201~a\n", "+a"},
    {"0 \\e[200~qu\n2000 it\n60000 y\\e[201~a\n", "+a"},
    {"0 \\e[200~quit\\e\n2000 [20\n4000 1~a\n", "+a"},
    {"0 \\e[200~q\\x03\n2000 y\\x03\n4000 \\x03a\n", "+Ctrl-C +a"}, /* the closing mark is lost */
    {"0 \\e[200~q\n20 \\e[0n\n40 \\x03\n", "status +Ctrl-C"},
    {"0 \\e[0n\\e[I\\e[O\\e[M\\x20$%\\e[<35;2;3M\n", "status focus lost click(3,4) mouse(1,2)"},
    {"0 \\e[99999999999999999999;1;2;3;4;5;6;7:1:2:3:4ua\n", "+other +a"},

    /* The kitty protocol: locks, Shift, the keypad, and other layouts */
    {"0 \\e[100;65u\\e[100;193:2u\\e[100;129:3u\n", "+d =d -d"},
    {"0 \\e[47:63;2u\\e[100:68;2u\\e[114;69u\n", "+^? +^d +Ctrl-R"},
    {"0 \\e[57358u\\e[57360u\\e[57441;2u\n", "modifier modifier modifier"},
    {"0 \\e[57418u\\e[57414u\\e[57398u\n", "+Right +Enter +other"},
    {"0 \\e[57399u\\e[57408;129u\\e[57409u\\e[57424u\\e[57425u\n", "+0 +9 +. +End +other"},
    {"0 \\e[1089;5u\\e[12618;5u\\e[1103;5u\\e[1089u\n", "+Ctrl-C +Ctrl-C +Ctrl-Z +с"},
    {"0 \\e[113::97u\\e[1074::100u\\e[1089::99;5u\n", "+q +d +Ctrl-C"},

    /* win32-input-mode */
    {"0 \\e[39;77;0;1;256;1_\\e[39;77;0;0;256;1_\n", "+Right -Right"},
    {"0 \\e[68;32;68;1;160;1_\\e[68;32;1074;1;0;1_\n", "+d +d"},
    {"0 \\e[17;29;0;1;8;1_\\e[67;46;3;1;8;1_\\e[67;46;263;1;9;1_\n", "modifier +Ctrl-C +c"},
    {"0 \\e[191;53;63;1;16;1_\\e[190;52;1102;1;0;1_\\e[27;1;27;1;0;1_\n", "+^? +. +Esc"},
    /* Konsole on AZERTY, where the virtual key is the place on a US keyboard */
    {"0 \\e[81;0;97;1;0;1_\\e[77;0;44;1;0;1_\\e[87;0;26;1;8;1_\n", "+a +, +Ctrl-Z"},
    {"0 \\e[0;0;233;1;0;1_\\e[0;0;233;0;0;1_\n", "+é"},
};

TEST_EACH(bytes_give_their_inputs, COUNT_OF(cases))
{
    ck_assert_str_eq(play_recording(cases[row].recording, (struct controls){0}).inputs,
                     cases[row].inputs);
}

static const char *wrapped(const char *bytes)
{
    const char *records = "";
    for (; *bytes; bytes++)
        records = printed("%s\\e[0;0;%d;1;0;1_", records, *bytes);
    return records;
}

TEST(replies_wrapped_by_win32_input_mode_are_unwrapped_even_around_a_key)
{
    const char *recording = printed("0 %s\\e[68;32;100;1;0;1_%s\n", wrapped("\033[<0;12;6M\033[0"),
                                    wrapped("n\033[O\033[?61;6c"));
    ck_assert_str_eq(play_recording(recording, (struct controls){0}).inputs,
                     "click(11,5) +d status lost attributes");
}
