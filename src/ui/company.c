#include "ui/company.h"

#include <stdlib.h>

#include "base/numbers.h"

enum {
    /*
     * A little longer than a runner takes to cross a column. So a running player's own frames show
     * the others, and the timer adds frames only for someone who stands still.
     */
    RUNNING_LOOK_MS = 55,
    STANDING_LOOK_MS = 35,
    SLOW_LOOK_MS = 1000, /* in the menu, and while the others are hidden */
};

static int32_t distance_to(const struct company *company, const struct neighbour *neighbour)
{
    return abs(neighbour->cell.column - company->cell.column) +
           2 * abs(neighbour->cell.row - company->cell.row);
}

/* Returns the new count. */
static size_t keep_if_near(struct company *company, size_t count, const struct neighbour *neighbour)
{
    size_t at = count;
    for (; at > 0 &&
           distance_to(company, neighbour) < distance_to(company, &company->nearest[at - 1]);
         at--)
        if (at < COMPANY_MOST_SHOWN)
            company->nearest[at] = company->nearest[at - 1];
    if (at < COMPANY_MOST_SHOWN)
        company->nearest[at] = *neighbour;
    return count + (count < COMPANY_MOST_SHOWN);
}

struct company_sight {
    bool has_company;
    size_t shown;
    uint64_t hash;
};

static struct company_sight look_around(struct company *company)
{
    const bool in_menu = company->place == PRESENCE_IN_MENU;
    struct company_sight sight = {0};
    struct neighbour other;
    for (size_t seat = 0;
         presence_next(&company->presence, in_menu ? 0 : company->place, &seat, &other);) {
        const struct box box =
            box_moved((struct box){0, 0, 1, 1}, other.cell.column, other.cell.row);
        sight.has_company = true;
        if (in_menu)
            sight.hash = hash_mix(sight.hash, other.place);
        else if (other.is_playing && !company->hides_others &&
                 box_overlaps(camera_box(company->camera), box))
            sight.shown = keep_if_near(company, sight.shown, &other);
    }
    for (size_t i = 0; i < sight.shown; i++) {
        const struct cell cell = company->nearest[i].cell;
        presence_read_name(&company->presence, &company->nearest[i]);
        sight.hash = hash_mix(sight.hash, company->nearest[i].seat);
        sight.hash = hash_mix(hash_mix(sight.hash, (uint32_t)cell.column), (uint32_t)cell.row);
    }
    return sight;
}

static void publish(struct company *company)
{
    const bool is_shown = company->is_shown && !company->ui->console.terminal.stalled;
    presence_publish(&company->presence, company->place, is_shown ? &company->cell : NULL);
}

static uint64_t look_ms(const struct company *company)
{
    if (company->place == PRESENCE_IN_MENU || company->hides_others)
        return SLOW_LOOK_MS;
    return uv_now(&company->ui->loop) < company->moved_ms + RUNNING_LOOK_MS ? RUNNING_LOOK_MS
                                                                            : STANDING_LOOK_MS;
}

static void on_timer(uv_timer_t *timer);

static struct company_sight look_and_plan(struct company *company)
{
    publish(company);
    struct company_sight sight = look_around(company);
    presence_set_asleep(&company->presence, !sight.has_company);
    if (!sight.has_company)
        sight = look_around(company);
    if (sight.has_company)
        uv_timer_start(&company->timer, on_timer, look_ms(company), 0);
    return sight;
}

static void on_timer(uv_timer_t *timer)
{
    struct company *company = timer->data;
    const uint64_t hash = look_and_plan(company).hash;
    if (hash == company->drawn)
        return;
    company->drawn = hash;
    ui_catch_up(company->ui);
    ui_refresh(company->ui);
}

static void on_arrival(uv_signal_t *handle, int number)
{
    struct company *company = handle->data;
    (void)number;
    on_timer(&company->timer);
}

void company_init(struct company *company, struct ui *ui, const struct camera *camera)
{
    company->ui = ui;
    company->camera = camera;
    if (!company->presence.own)
        return;
    company->timer.data = company;
    company->arrival.data = company;
    uv_timer_init(&ui->loop, &company->timer);
    uv_signal_init(&ui->loop, &company->arrival);
    uv_signal_start(&company->arrival, on_arrival, PRESENCE_SIGNAL);
}

void company_publish(struct company *company, uint64_t place, const struct cell *cell)
{
    const bool arrives = place != company->place;
    if (!company->presence.own)
        return;
    company->place = place;
    company->is_shown = cell != NULL;
    if (cell && (cell->column != company->cell.column || cell->row != company->cell.row)) {
        company->cell = *cell;
        company->moved_ms = uv_now(&company->ui->loop);
    }
    publish(company);
    if (arrives) {
        presence_greet(&company->presence, place);
        uv_timer_start(&company->timer, on_timer, 1, 0);
    }
}

void company_fill_hud(struct company *company, struct hud *hud)
{
    if (!company->presence.own || !uv_is_active((uv_handle_t *)&company->timer))
        return;
    const struct company_sight sight = look_and_plan(company);
    company->drawn = sight.hash;
    for (size_t i = 0; i < sight.shown; i++)
        company->marks[i] =
            (struct ghost_mark){company->nearest[i].cell,
                                i < COMPANY_MOST_NAMED ? company->nearest[i].name : NULL, true};
    hud->others = company->marks;
    hud->other_count = sight.shown;
}

uint32_t company_count(const struct company *company, uint64_t place)
{
    struct neighbour other;
    uint32_t count = 0;
    for (size_t seat = 0; presence_next(&company->presence, place, &seat, &other);)
        count++;
    return count;
}
