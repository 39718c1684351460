#include "io/machine/pt-topology-file.h"

#define SNIFFED_BYTES 4096

/* A list of bare hosts could be many things, so it is known only by its name. */
#define NAME_PATTERN                                                                               \
  "^(hosts|hostfile|machinefile|nodefile)(\\.txt)?$|^topology\\.conf$|"                            \
  "\\.(hosts|hostfile|machinefile)(\\.txt)?$"
#define LINE_PATTERN                                                                               \
  "^(\\xef\\xbb\\xbf)?[ \\t]*(SwitchName=|link[ \\t]+level=|"                                      \
  "[^\\s#%{};,\"=<]+[ \\t]+(slots|max[-_]slots|speed)[ \\t]*=[^;\"\\]\\n]*$)"

gboolean
pt_topology_detect (GBytes *bytes, const char *file_name)
{
  g_autofree char *start =
      g_strndup (g_bytes_get_data (bytes, NULL), MIN (g_bytes_get_size (bytes), SNIFFED_BYTES));

  return g_regex_match_simple (NAME_PATTERN, file_name, G_REGEX_CASELESS | G_REGEX_RAW, 0) ||
         (start != NULL &&
          g_regex_match_simple (LINE_PATTERN, start,
                                G_REGEX_CASELESS | G_REGEX_MULTILINE | G_REGEX_RAW, 0));
}
