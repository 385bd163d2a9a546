/*
 * Plays a game by always taking the first legal action. It prints the log of any battle, and the hash that it ends on.
 *
 *     go build -buildmode=c-shared -o libcardloom.so ./cmd/libcardloom
 *     cc -I clib -o play clib/example/play.c -L . -l cardloom -Wl,-rpath,.
 *     ./play examples/skirmish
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

/* Prints a JSON string from just past its opening quote, without its marks of emphasis. */
static void print_text(const char *indent, const char *text) {
    static const char *const marks[] = {"<b>", "</b>", "<i>", "</i>"};
    fputs(indent, stdout);
    while (*text != '"') {
        size_t skip = 0;
        for (int i = 0; i < 4; i++) {
            if (strncmp(text, marks[i], strlen(marks[i])) == 0) skip = strlen(marks[i]);
        }
        if (!skip && *text == '\\' && (text[1] == '"' || text[1] == '\\')) text++;
        if (!skip) putchar(*text++);
        text += skip;
    }
    putchar('\n');
}

/* Prints what the engine says of a reply's events, which is all that a log needs. */
static void print_log(const char *reply) {
    for (const char *at = field(reply, "\"events\":["); (at = strstr(at, "\"text\":\"")); at++) {
        const char *next = strstr(at, "{\"type\":"), *heading = strstr(at, "\"heading\":\"");
        const char *minor = strstr(at, "\"role\":\"minor\"");
        if (heading && (!next || heading < next)) print_text("  ", field(heading, "\"heading\":\""));
        if (!minor || (next && minor > next)) print_text("    ", field(at, "\"text\":\""));
    }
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
    print_log(reply);
    for (int played = 0; played < MOST_ACTIONS; played++) {
        const char *action = field(reply, "\"legal\":[");
        if (*action == ']') break; /* the game is over */

        char request[1024];
        int length = (int)strcspn(action, "}") + 1;
        snprintf(request, sizeof request, "{\"op\": \"act\", \"action\": %.*s}", length, action);
        puts(request);
        cardloom_free(reply);
        reply = ask(game, request);
        print_log(reply);
    }
    cardloom_free(reply);

    reply = ask(game, "{\"op\": \"save\"}");
    printf("hash %.64s\n", field(reply, "\"hash\":\""));
    cardloom_free(reply);
    cardloom_close(game);
    return 0;
}
