/* Guests who are known by their keys, and what the operator can do about them. */
#include "game.h"
