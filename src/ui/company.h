/* The other players on a host: keeps this one's seat up to date, and redraws when they move. */
#ifndef WALLKICK_UI_COMPANY_H
#define WALLKICK_UI_COMPANY_H

#include "records/presence.h"
#include "ui/ui.h"

enum {
    COMPANY_MOST_SHOWN = 5,
    COMPANY_MOST_NAMED = 3,
};

struct company {
    struct ui *ui;
    struct presence presence;
    uv_timer_t timer;
    uv_signal_t arrival;
    uint64_t place;
    struct cell cell;
    uint64_t moved_ms;
    bool is_shown; /* this player, to the others */
    bool hides_others;
    uint64_t drawn; /* a hash of what was last drawn of them */
    const struct camera *camera;
    struct neighbour nearest[COMPANY_MOST_SHOWN];
    struct ghost_mark marks[COMPANY_MOST_SHOWN];
};

/* Call after the presence has been opened, or left all zero for a player who is on no host. */
void company_init(struct company *company, struct ui *ui, const struct camera *camera);

/* The place is a level's fingerprint, or PRESENCE_IN_MENU. The cell is NULL to be out of sight. */
void company_publish(struct company *company, uint64_t place, const struct cell *cell);

/* Call for each frame of a level: adds the nearest who are in view. */
void company_fill_hud(struct company *company, struct hud *hud);

/* The other players in a place, or anywhere if that is 0. */
uint32_t company_count(const struct company *company, uint64_t place);

#endif
