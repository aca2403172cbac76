/* The model player and its rating. */
#include "solve/rate.h"
#include "support.h"
