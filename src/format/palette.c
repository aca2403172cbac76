#include "format/palette.h"

/* No wall is pale blue or bright red, which are kept for slick walls and for what kills. */
/* clang-format off */
const struct material materials[MATERIAL_COUNT] = {
    /*                                top         side        inside */
    [MATERIAL_THEMED]  = {"",        {0, 0},     {0, 0},     {0, 0}},
    [MATERIAL_EARTH]   = {"earth",   {113, 28},  {180, 94},  {58, 234}},
    [MATERIAL_STONE]   = {"stone",   {253, 243}, {248, 240}, {238, 234}},
    [MATERIAL_SNOW]    = {"snow",    {255, 248}, {250, 240}, {239, 235}},
    [MATERIAL_SAND]    = {"sand",    {223, 137}, {180, 95},  {95, 235}},
    [MATERIAL_SLATE]   = {"slate",   {189, 61},  {146, 60},  {238, 233}},
    [MATERIAL_MOSS]    = {"moss",    {115, 29},  {108, 240}, {237, 234}},
    [MATERIAL_BRASS]   = {"brass",   {222, 136}, {179, 94},  {94, 234}},
    [MATERIAL_IRON]    = {"iron",    {152, 66},  {109, 240}, {239, 235}},
    [MATERIAL_WOOD]    = {"wood",    {180, 94},  {137, 94},  {94, 235}},
    [MATERIAL_LEAVES]  = {"leaves",  {149, 64},  {71, 22},   {28, 22}},
    [MATERIAL_BRICK]   = {"brick",   {181, 95},  {174, 95},  {95, 233}},
    [MATERIAL_PLASTER] = {"plaster", {230, 144}, {187, 101}, {101, 234}},
    [MATERIAL_CLOTH]   = {"cloth",   {225, 133}, {182, 96},  {96, 234}},
    [MATERIAL_CRYSTAL] = {"crystal", {183, 98},  {141, 55},  {55, 234}},
};

const struct theme themes[THEME_COUNT] = {
    /*          backdrop, ground              .    ,    '    "    ~ */
    {"meadow",  17,  MATERIAL_EARTH,   {61,  71,  67,  71,  68}},
    {"summit",  17,  MATERIAL_SNOW,    {103, 66,  103, 66,  67}},
    {"cave",    16,  MATERIAL_STONE,   {239, 65,  24,  65,  25}},
    {"ice",     232, MATERIAL_SNOW,    {60,  66,  24,  66,  25}},
    {"town",    236, MATERIAL_BRICK,   {241, 101, 241, 101, 67}},
    {"works",   232, MATERIAL_BRASS,   {239, 94,  240, 94,  241}},
    {"storm",   235, MATERIAL_SLATE,   {241, 66,  103, 66,  243}},
    {"marsh",   232, MATERIAL_MOSS,    {100, 65,  23,  65,  30}},
    {"dusk",    236, MATERIAL_SAND,    {132, 137, 96,  137, 133}},
    {"foundry", 16,  MATERIAL_IRON,    {94,  240, 94,  240, 130}},
    {"palace",  17,  MATERIAL_PLASTER, {61,  66,  61,  66,  68}},
    {"night",   16,  MATERIAL_SLATE,   {61,  23,  60,  23,  25}},
};

/* They are muted, as scenery must never outshine what matters to play. */
const struct named_colour named_colours[NAMED_COLOUR_COUNT] = {
    {"white", 250},  {"grey", 243},   {"gray", 243},  {"dark", 239},   {"red", 131},
    {"orange", 173}, {"yellow", 143}, {"green", 71},  {"teal", 30},    {"blue", 68},
    {"purple", 97},  {"pink", 175},   {"brown", 137},  {"gold", 178},
};
/* clang-format on */
