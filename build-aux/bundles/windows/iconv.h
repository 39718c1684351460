/* GLib's converter under the names of POSIX, for libxml2. */

#pragma once

#include <stddef.h>

#define iconv g_iconv
#define iconv_open g_iconv_open
#define iconv_close g_iconv_close

typedef struct _GIConv *iconv_t;

iconv_t iconv_open (const char *to, const char *from);
size_t iconv (iconv_t converter, char **in, size_t *in_left, char **out, size_t *out_left);
int iconv_close (iconv_t converter);
