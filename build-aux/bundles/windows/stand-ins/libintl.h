/* For build-aux/test-portability: Debian's libintl.h is part of its C library. */

#pragma once

char *gettext (const char *text) __attribute__ ((format_arg (1)));
char *ngettext (const char *one, const char *many, unsigned long n)
    __attribute__ ((format_arg (1), format_arg (2)));
char *textdomain (const char *domain);
char *bindtextdomain (const char *domain, const char *folder);
char *bind_textdomain_codeset (const char *domain, const char *encoding);
