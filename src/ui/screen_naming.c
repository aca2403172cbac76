/* A guest whose key is new chooses a name, once. */
#include "ui/screens.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

#include "base/workers.h"
#include "input/codes.h"
#include "view/logo.h"

enum {
    LONGEST_GUEST_NAME = 16
};

struct naming {
    struct session *session;
    const char *key;
    uint32_t most_an_hour;
    char name[PLAYER_NAME_SIZE];
    char trouble[DIAGNOSTIC_SIZE];

    /* While it is claiming, the worker alone touches the next two. */
    bool is_claiming;
    char claimed[PLAYER_NAME_SIZE];
    int error;
    uv_work_t work;
};

static void claim(uv_work_t *work)
{
    struct naming *naming = work->data;
    naming->error = host_claim(&naming->session->catalog->store.host, naming->key, naming->claimed,
                               naming->most_an_hour);
}

static void after_claim(uv_work_t *work, int status)
{
    struct naming *naming = work->data;
    struct session *session = naming->session;
    (void)status;
    naming->is_claiming = false;
    if (session->ui->console.quitting)
        return;
    if (naming->error == 0) {
        session_name_guest(session, naming->claimed);
        ui_pop(session->ui);
    } else if (naming->error == EEXIST) {
        snprintf(naming->trouble, sizeof naming->trouble, "That name is taken. Try another.");
    } else if (naming->error == EAGAIN) {
        snprintf(naming->trouble, sizeof naming->trouble, "No more new names this hour, sorry.");
    } else {
        snprintf(naming->trouble, sizeof naming->trouble, "Not saved: %s", strerror(naming->error));
    }
    ui_refresh(session->ui);
}

static void type(struct naming *naming, const struct input *input)
{
    const size_t length = strlen(naming->name);
    const int typed = input->code < 0x80 ? (int)input->code : '?';
    char longer[PLAYER_NAME_SIZE];
    snprintf(longer, sizeof longer, "%.*s%c", LONGEST_GUEST_NAME, naming->name,
             input->shift || input->is_capital ? toupper(typed) : typed);
    if (length < LONGEST_GUEST_NAME && host_is_name(longer))
        memcpy(naming->name, longer, sizeof longer);
    else
        snprintf(naming->trouble, sizeof naming->trouble, "Up to %d of a-z, 0-9, _ and -.",
                 LONGEST_GUEST_NAME);
}

static void press(void *state, const struct input *input, enum action action)
{
    struct naming *naming = state;
    const size_t length = strlen(naming->name);
    (void)action;
    if (naming->is_claiming)
        return;
    naming->trouble[0] = '\0';
    if (input->code == CODE_ESCAPE) {
        ui_pop(naming->session->ui);
    } else if (input->code == CODE_BACKSPACE || input->code == CODE_CTRL + 'h') {
        naming->name[length > 0 ? length - 1 : 0] = '\0';
    } else if (input->code != CODE_ENTER) {
        type(naming, input);
    } else if (length > 0) {
        naming->is_claiming = true;
        memcpy(naming->claimed, naming->name, sizeof naming->name);
        workers_queue(&naming->session->ui->loop, &naming->work, claim, after_claim);
    }
}

static void draw(void *state, struct canvas *canvas)
{
    const struct naming *naming = state;
    char field[64];
    status_frame(canvas, 80, 24);
    const int32_t top = logo_draw(canvas);
    const int32_t row = top + (canvas->rows - top - 9) / 2;
    canvas_centre(canvas, row, "Welcome! Choose a name.", STYLE_BOLD);
    canvas_centre(canvas, row + 1, "Everyone here will see it, and your", 0);
    canvas_centre(canvas, row + 2, "SSH key will bring you back to it.", 0);
    snprintf(field, sizeof field, "name: %s_%*s", naming->name,
             LONGEST_GUEST_NAME - (int)strlen(naming->name), "");
    canvas_centre(canvas, row + 4, field, STYLE_REVERSE);
    canvas_centre(canvas, row + 6, naming->trouble, COLOUR_YELLOW | STYLE_BOLD);
    status_draw_hints(canvas, "Enter takes it  Esc plays without one");
}

void naming_open(struct session *session, const char *key, uint32_t most_an_hour)
{
    static const struct screen_kind kind = {press, draw, .takes_text = true};
    static struct naming naming;
    naming = (struct naming){session, key, most_an_hour, .work.data = &naming};
    ui_cover(session->ui, &kind, &naming);
}
