/* Does to the library all that a careless or busy program would. It runs among the games that c_test.go writes. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cardloom.h"

#define CHECK(holds) do { if (!(holds)) { fprintf(stderr, "line %d: %s\n", __LINE__, #holds); exit(1); } } while (0)
#define EXPECT(reply, part) expect(__LINE__, reply, part)

static const char OK[] = "{\"ok\":true", START[] = "{\"op\": \"start\", \"seed\": 1}", VIEW[] = "{\"op\": \"view\"}";

static void expect(int line, char *reply, const char *part) {
    if (!strstr(reply, part)) {
        fprintf(stderr, "line %d: no %s in %s\n", line, part, reply);
        exit(1);
    }
    cardloom_free(reply);
}

static void refused_at_opening(int line, const char *path, const char *part) {
    char *report;
    CHECK(cardloom_open(path, &report) == 0);
    CHECK(cardloom_open(path, NULL) == 0);
    expect(line, report, part);
}

static void bad_arguments(void) {
    refused_at_opening(__LINE__, NULL, "NULL or empty");
    refused_at_opening(__LINE__, "", "NULL or empty");
    refused_at_opening(__LINE__, "caf\xe9", "the path is not UTF-8");
    refused_at_opening(__LINE__, "nowhere", "\"code\":\"bad_game\"");
    refused_at_opening(__LINE__, "broken.csv", "\"file\":\"broken.csv\",\"line\":2");

    cardloom_game game = cardloom_open("caf\xc3\xa9.csv", NULL);
    EXPECT(cardloom_request(game, VIEW), "no_game");
    EXPECT(cardloom_request(game, START), "Un caf\xc3\xa9 ?");
    EXPECT(cardloom_request(game, NULL), "the request is NULL");
    EXPECT(cardloom_request(game, ""), "bad_request");
    EXPECT(cardloom_request(game, "{\"op\": \"start\", \"lang\": \"\xff\"}"), "the request is not UTF-8");
    enum { TOO_LONG = 33 << 20 };
    char *flood = memset(calloc(TOO_LONG + 1, 1), ' ', TOO_LONG);
    EXPECT(cardloom_request(game, flood), "too_large");
    free(flood);
    EXPECT(cardloom_request(game, VIEW), OK);

    CHECK(cardloom_close(game) == 1 && cardloom_close(game) == 0 && cardloom_close(0) == 0);
    CHECK(cardloom_open("caf\xc3\xa9.csv", NULL) != game);
    EXPECT(cardloom_request(game, VIEW), "bad_handle");
    EXPECT(cardloom_request(0, VIEW), "bad_handle");
    EXPECT(cardloom_request(UINT64_MAX, VIEW), "bad_handle");
    cardloom_free(NULL);
    CHECK(strlen(cardloom_version()) > 0);
}

static void zip_in_memory(void) {
    static char zip[1 << 20];
    FILE *file = fopen("cockles.zip", "rb");
    size_t size = fread(zip, 1, sizeof zip, file);
    fclose(file);
    char *report;
    CHECK(cardloom_open_zip(NULL, size, NULL) == 0 && cardloom_open_zip(zip, 0, NULL) == 0 && cardloom_open_zip(zip, (size_t)-1, NULL) == 0);
    CHECK(cardloom_open_zip(zip, size / 2, &report) == 0);
    EXPECT(report, "the zip file cannot be read");

    cardloom_game game = cardloom_open_zip(zip, size, &report);
    EXPECT(report, "{\"ok\":true,\"findings\":[]}");
    memset(zip, 0, size);
    EXPECT(cardloom_request(game, "{\"op\": \"describe\"}"), "ake control of"); /* the words of a custom effect */
}

static void panics(void) {
    refused_at_opening(__LINE__, "loading.xml", "cannot start: at loading");

    cardloom_game game = cardloom_open("playing.xml", NULL), other = cardloom_open("playing.xml", NULL);
    EXPECT(cardloom_request(other, START), OK);
    EXPECT(cardloom_request(game, "{\"op\": \"start\", \"author\": true}"), OK);
    EXPECT(cardloom_request(game, "{\"op\": \"set\", \"do\": \"fail\"}"), OK);
    EXPECT(cardloom_request(game, "{\"op\": \"odds\", \"action\": \"endofturn\"}"), "\"code\":\"panic\"");
    EXPECT(cardloom_request(game, VIEW), "no_game");
    EXPECT(cardloom_request(game, START), OK);
    EXPECT(cardloom_request(other, VIEW), OK);
}

enum { THREADS = 8 };

/* Fights the AI by ending every turn, and returns the save. */
static void *fight(void *seed) {
    char request[64];
    snprintf(request, sizeof request, "{\"op\": \"start\", \"seed\": %d}", *(int *)seed);
    cardloom_game game = cardloom_open("fight", NULL);
    EXPECT(cardloom_request(game, request), OK);
    for (int turn = 0; turn < 30; turn++) {
        cardloom_free(cardloom_request(game, "{\"op\": \"act\", \"action\": {\"type\": \"EndTurn\"}}"));
        cardloom_free(cardloom_request(game, "{\"op\": \"act\", \"action\": {\"type\": \"Respond\"}}"));
    }
    char *save = cardloom_request(game, "{\"op\": \"save\"}");
    CHECK(cardloom_close(game));
    return save;
}

static void *answer_cards(void *game) {
    for (int card = 0; card < 100; card++) {
        EXPECT(cardloom_request(*(cardloom_game *)game, "{\"op\": \"act\", \"action\": {\"type\": \"Decide\", \"sign\": 1}}"), OK);
    }
    return NULL;
}

static void threads(void) {
    pthread_t running[THREADS];
    int seeds[THREADS];
    for (int i = 0; i < THREADS; i++) {
        seeds[i] = i;
        CHECK(pthread_create(&running[i], NULL, fight, &seeds[i]) == 0);
    }
    for (int i = 0; i < THREADS; i++) {
        void *save;
        pthread_join(running[i], &save);
        CHECK(strstr(save, "\"ending\":\"lost\""));
        EXPECT(fight(&seeds[i]), save);
        cardloom_free(save);
    }

    cardloom_game shared = cardloom_open("caf\xc3\xa9.csv", NULL);
    EXPECT(cardloom_request(shared, "{\"op\": \"start\", \"author\": true}"), OK);
    for (int i = 0; i < THREADS; i++) CHECK(pthread_create(&running[i], NULL, answer_cards, &shared) == 0);
    for (int i = 0; i < THREADS; i++) pthread_join(running[i], NULL);
    EXPECT(cardloom_request(shared, VIEW), "\"cups\":800");
}

int main(void) {
    bad_arguments();
    zip_in_memory();
    panics();
    threads();
    puts("all held");
    return 0;
}
