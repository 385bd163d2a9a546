/*
 * Plays a game by always taking the first legal action, and prints the hash that it ends on.
 *
 *     go build -buildmode=c-shared -o libcardloom.so ./cmd/libcardloom
 *     cc -I clib -o play clib/example/play.c -L . -l cardloom -Wl,-rpath,.
 *     ./play examples/kingdom
 *
 * It picks replies apart with strstr to need nothing else. A real client uses a JSON library.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cardloom.h"

enum { MOST_ACTIONS = 40 };

/* Returns the reply to a request, which the caller frees. A refusal ends the program. */
static char *ask(cardloom_game game, const char *request) {
    char *reply = cardloom_request(game, request);
    if (strstr(reply, "{\"ok\":true") != reply) {
        fprintf(stderr, "%s\n%s\n", request, reply);
        exit(1);
    }
    return reply;
}

/* Returns where the value of a reply's field starts. */
static const char *field(const char *reply, const char *quoted_name) {
    return strstr(reply, quoted_name) + strlen(quoted_name);
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fprintf(stderr, "usage: play GAME (with Cardloom %s)\n", cardloom_version());
        return 2;
    }
    char *report;
    cardloom_game game = cardloom_open(argv[1], &report);
    if (!game) {
        fprintf(stderr, "%s\n", report);
        return 1;
    }
    cardloom_free(report);

    char *reply = ask(game, "{\"op\": \"start\", \"seed\": 7}");
    for (int played = 0; played < MOST_ACTIONS; played++) {
        const char *action = field(reply, "\"legal\":[");
        if (*action == ']') break; /* the game is over */

        char request[1024];
        int length = (int)strcspn(action, "}") + 1;
        snprintf(request, sizeof request, "{\"op\": \"act\", \"action\": %.*s}", length, action);
        puts(request);
        cardloom_free(reply);
        reply = ask(game, request);
    }
    cardloom_free(reply);

    reply = ask(game, "{\"op\": \"save\"}");
    printf("hash %.64s\n", field(reply, "\"hash\":\""));
    cardloom_free(reply);
    cardloom_close(game);
    return 0;
}
