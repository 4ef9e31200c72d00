/* Where the server listens, and which names a request may call it by. */
#ifndef SALIENT_FRONTENDS_ADDRESS_H
#define SALIENT_FRONTENDS_ADDRESS_H

#include <stdbool.h>

typedef struct Address {
    int socket;
    int port;
    char name[256]; /* as it is written in a URL */
    bool loopback;
    bool everywhere; /* on every interface */
} Address;

/* `wanted` is "HOST:PORT", "HOST" or "PORT"; what is left out, as with NULL, is loopback and any
 * free port. A `usual` port other than 0 is then tried first. False, having said why on standard
 * error, on failure. */
bool address_listen(Address *address, const char *wanted, int usual);

/* Whether a Host header means this server. A stranger's domain that resolves to it does not. */
bool address_is_called(const Address *address, const char *host);

#endif
