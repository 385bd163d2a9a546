/*
 * Cardloom from C, and from whatever can call C.
 *
 *     char *report;
 *     cardloom_game game = cardloom_open("my-game", &report);
 *     if (!game) puts(report);
 *     cardloom_free(report);
 *
 *     char *reply = cardloom_request(game, "{\"op\": \"start\", \"seed\": 7}");
 *     puts(reply);
 *     cardloom_free(reply);
 *     cardloom_close(game);
 *
 * Strings are UTF-8 and end in a zero byte, on Windows too. Yours are copied, so
 * they need not outlive the call. Every report and reply is one JSON object with
 * "ok": true, or else with "ok": false and an "error" that has a "code" and a
 * "message". The requests are in docs/protocol.md, and the rest in docs/c.md.
 *
 * Any thread may call any function. Separate games run side by side; requests to
 * one game take turns. Once the library is loaded, do not unload it.
 */
#ifndef CARDLOOM_H
#define CARDLOOM_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* An open game. 0 is none. A number is never used twice, so a closed game stays closed. */
typedef uint64_t cardloom_game;

/*
 * Opens the game in a folder, or the game that is one table or XML file. Nothing
 * is in play until you send "start" or "load". Returns 0 if the game cannot start.
 *
 * Unless report is NULL, *report is always set, and must be given to cardloom_free.
 * Its "findings" are the faults in the game's files, each with its file and line.
 */
cardloom_game cardloom_open(const char *path, char **report);

/* The same for a zip file of a game's folder, in memory: for assets that are not files. */
cardloom_game cardloom_open_zip(const void *zip, size_t size, char **report);

/*
 * Answers one request. The reply is never NULL, and must be given to cardloom_free.
 * A NULL request, or a game that is not open, gets an error like any other.
 */
char *cardloom_request(cardloom_game game, const char *request);

/* Frees a reply or a report, once. NULL is allowed. Your own free may use another heap. */
void cardloom_free(char *reply);

/* Closes a game, and returns 1, or 0 if it was not open. A request under way is still answered. */
int cardloom_close(cardloom_game game);

/* Returns the library's version, such as "v1.2.0". Do not free it. */
const char *cardloom_version(void);

#ifdef __cplusplus
}
#endif

#endif
