/* The settings screen. */
#include "game.h"
