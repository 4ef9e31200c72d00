/* Where the server listens, and which names a request may call it by. */
#include "address.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <netdb.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { BACKLOG = 256, LAST_PORT = 65535, HTTP_PORT = 80 };

/* The host, without an IPv6 address's brackets; NULL if the port is no port. */
static char *split_port(const char *text, int *port)
{
    const char *colon = strrchr(text, ':');
    bool bare_ipv6 = colon && *text != '[' && strchr(text, ':') != colon;
    size_t length = strlen(text);
    guint64 number;

    if (colon && !bare_ipv6 && !strchr(colon, ']')) {
        if (!g_ascii_string_to_unsigned(colon + 1, 10, 0, LAST_PORT, &number, NULL))
            return NULL;
        *port = (int)number;
        length = colon - text;
    }
    if (length >= 2 && text[0] == '[' && text[length - 1] == ']')
        return g_strndup(text + 1, length - 2);
    return g_strndup(text, length);
}

static bool cannot_listen(const char *wanted, const char *cause)
{
    g_autofree char *safe = g_strescape(wanted, NULL);

    fprintf(stderr, "salient: cannot listen on \"%s\": %s\n", safe, cause);
    return false;
}

static bool bind_socket(Address *address, const struct addrinfo *found)
{
    int yes = 1;

    address->socket = socket(found->ai_family, SOCK_STREAM, 0);
    if (address->socket < 0)
        return false;
    setsockopt(address->socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    if (fcntl(address->socket, F_SETFD, FD_CLOEXEC) == 0 &&
        fcntl(address->socket, F_SETFL, O_NONBLOCK) == 0 &&
        bind(address->socket, found->ai_addr, found->ai_addrlen) == 0 &&
        listen(address->socket, BACKLOG) == 0)
        return true;

    int cause = errno;

    close(address->socket);
    errno = cause;
    return false;
}

static void learn_name(Address *address, const char *host)
{
    struct sockaddr_storage bound;
    socklen_t size = sizeof bound;
    char number[NI_MAXHOST] = "", port[NI_MAXSERV] = "";

    getsockname(address->socket, (struct sockaddr *)&bound, &size);
    getnameinfo((struct sockaddr *)&bound, size, number, sizeof number, port, sizeof port,
                NI_NUMERICHOST | NI_NUMERICSERV);
    address->port = (int)g_ascii_strtoll(port, NULL, 10);
    address->loopback = g_str_has_prefix(number, "127.") || strcmp(number, "::1") == 0;
    address->everywhere = strcmp(number, "0.0.0.0") == 0 || strcmp(number, "::") == 0;
    if (address->everywhere)
        host = g_get_host_name();
    g_snprintf(address->name, sizeof address->name, strchr(host, ':') ? "[%s]" : "%s", host);
}

/* NULL if it is listening, and otherwise the cause. */
static const char *listen_at(Address *address, const char *host, int port)
{
    g_autofree char *service = g_strdup_printf("%d", port);
    struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *found;
    int fault = getaddrinfo(host, service, &hints, &found);

    if (fault != 0)
        return gai_strerror(fault);

    const char *cause = bind_socket(address, found) ? NULL : g_strerror(errno);

    freeaddrinfo(found);
    return cause;
}

bool address_listen(Address *address, const char *wanted, int usual)
{
    const char *given = wanted && *wanted ? wanted : "0";
    bool port_alone = !given[strspn(given, "0123456789")];
    g_autofree char *text = g_strconcat(port_alone ? ":" : "", given, NULL);
    int port = 0;
    g_autofree char *named = split_port(text, &port);

    if (!named)
        return cannot_listen(given, "write HOST:PORT, with a port from 0 to 65535");

    const char *host = *named ? named : "127.0.0.1";
    const char *cause = listen_at(address, host, port ? port : usual);

    if (cause && !port && usual)
        cause = listen_at(address, host, 0);
    if (cause)
        return cannot_listen(given, cause);
    learn_name(address, host);
    return true;
}

bool address_is_called(const Address *address, const char *host)
{
    int port = HTTP_PORT;
    int no_port = 0;
    g_autofree char *name = host ? split_port(host, &port) : NULL;
    g_autofree char *own = split_port(address->name, &no_port);
    g_autofree char *on_the_local_network = g_strconcat(own, ".local", NULL);

    if (!name || port != address->port)
        return false;
    if (g_ascii_strcasecmp(name, own) == 0)
        return true;
    if (g_ascii_strcasecmp(name, "localhost") == 0)
        return address->loopback || address->everywhere;
    return address->everywhere &&
           (g_hostname_is_ip_address(name) || g_ascii_strcasecmp(name, on_the_local_network) == 0);
}
