/* The guess of a legacy encoding is frozen: it stays so that files which have opened go on opening
 * the same, and is not to be extended. No library does as well on a few short labels. */

#include "text/pt-decode.h"

#include <uchardet.h>

#include "base/pt-error.h"
#include "base/pt-i18n.h"

#define SAMPLE_SIZE ((gsize) 1 << 16)

typedef struct
{
  const char *start;
  gsize length;
  const char *meaning;
} Signature;

/* UTF-32LE comes first because its mark begins with that of UTF-16LE. */
static const Signature byte_order_marks[] = {
  { "\xff\xfe\0\0", 4, "UTF-32LE" }, { "\0\0\xfe\xff", 4, "UTF-32BE" },
  { "\xff\xfe", 2, "UTF-16LE" },     { "\xfe\xff", 2, "UTF-16BE" },
  { PT_UTF8_MARK, 3, "UTF-8" },      { NULL },
};

#define PICTURE                                                                                    \
  N_ ("this is a picture, not a graph; list its edges in a table, under Source and Target")
#define PICKLE N_ ("this is a Python pickle; save the graph with networkx's write_graphml")
#define DATABASE N_ ("this is the data file of R, HDF5, Parquet or SQLite; export the table as CSV")
#define ARCHIVE N_ ("this is an archive; unpack it, and open the file inside")

static const Signature foreign_files[] = {
  { "PK\3\4", 4, ARCHIVE },
  { "\xd0\xcf\x11\xe0", 4,
    N_ ("this is an old Excel or Word file, or one with a password; save the sheet as .xlsx or "
        "CSV") },
  { "%PDF-", 5, N_ ("this is a PDF document; copy the table out of it, and paste that") },
  { "\x89PNG", 4, PICTURE },
  { "\xff\xd8\xff", 3, PICTURE },
  { "GIF89a", 6, PICTURE },
  { "GIF87a", 6, PICTURE },
  { "II*\0", 4, PICTURE },
  { "MM\0*", 4, PICTURE },
  { "\x93NUMPY", 6, N_ ("this is a numpy array; save it as text with numpy.savetxt") },
  { "\x80\2", 2, PICKLE },
  { "\x80\3", 2, PICKLE },
  { "\x80\4", 2, PICKLE },
  { "\x80\5", 2, PICKLE },
  { "RDX2\nX\n", 7, DATABASE },
  { "RDX3\nX\n", 7, DATABASE },
  { "X\n\0\0", 4, DATABASE },
  { "\x89HDF", 4, DATABASE },
  { "PAR1\x15", 5, DATABASE },
  { "SQLite format 3", 16, DATABASE },
  { "7z\xbc\xaf", 4, ARCHIVE },
  { "Rar!\x1a", 5, ARCHIVE },
  { "\x28\xb5\x2f\xfd", 4, ARCHIVE },
  { NULL },
};

static const char *
match_signature (const Signature *signatures, const char *data, gsize size)
{
  for (; signatures->start != NULL; signatures++)
    if (size >= signatures->length && memcmp (data, signatures->start, signatures->length) == 0)
      return signatures->meaning;
  return NULL;
}

/* Without a BOM, UTF-16 shows by the zero byte that goes with each digit and separator. */
static const char *
detect_wide (const char *data, gsize size)
{
  gsize sample = MIN (size, 1024), zeros[2] = { 0, 0 };

  for (gsize i = 0; i < sample; i++)
    zeros[i % 2] += data[i] == '\0';
  if (size % 2 != 0 || MAX (zeros[0], zeros[1]) * 6 < sample ||
      MIN (zeros[0], zeros[1]) * 8 >= MAX (zeros[0], zeros[1]))
    return NULL;
  return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

static gboolean
converts (const char *data, gsize size, const char *encoding)
{
  g_autofree char *text = g_convert (data, (gssize) size, "UTF-8", encoding, NULL, NULL, NULL);

  return text != NULL;
}

/* A few short labels are little to go by, and uchardet then names nothing, or an encoding that no
 * spreadsheet writes. What spreadsheets do write is easy to tell apart: Western words have a high
 * byte here and there, and Russian and Chinese ones are all high bytes. In Chinese they are paired,
 * and the usual characters begin below the small letters of Windows-1251. */
static const char *
guess_spreadsheet_encoding (const char *data, gsize size)
{
  gsize n_high = 0, n_mixed = 0, n_odd_runs = 0, n_small_leads = 0, run = 0;

  for (gsize i = 0; i <= size; i++)
    if (i < size && (guchar) data[i] >= 0x80)
      {
        n_high++;
        n_small_leads += run++ % 2 == 0 && (guchar) data[i] >= 0xe0;
        n_mixed += (i > 0 && g_ascii_isalpha (data[i - 1])) ||
                   (i + 1 < size && g_ascii_isalpha (data[i + 1]));
      }
    else
      {
        n_odd_runs += run % 2;
        run = 0;
      }

  if (n_mixed * 2 > n_high)
    return "WINDOWS-1252";
  if (n_odd_runs == 0 && n_small_leads * 8 < n_high && converts (data, size, "GB2312"))
    return "GB18030";
  return "WINDOWS-1251";
}

static char *
dup_guessed_encoding (const char *data, gsize size, const char *first_bad)
{
  static const char *const trusted[] = { "WINDOWS-1251", "GB18030", "SHIFT_JIS", NULL };
  const char *sample = first_bad - MIN ((gsize) (first_bad - data), 64);
  gsize sample_size = MIN (size - (sample - data), SAMPLE_SIZE), n_high = 0;
  uchardet_t detector = uchardet_new ();
  g_autofree char *guess = NULL;
  const char *fallback;

  while (sample < first_bad && (guchar) *sample >= 0x80)
    sample++, sample_size--;
  for (gsize i = 0; i < sample_size; i++)
    n_high += (guchar) sample[i] >= 0x80;
  uchardet_handle_data (detector, sample, sample_size);
  uchardet_data_end (detector);
  guess = g_strdup (uchardet_get_charset (detector));
  uchardet_delete (detector);

  if (*guess != '\0' && (n_high >= 400 || g_strv_contains (trusted, guess)) &&
      !g_str_equal (guess, "MAC-CYRILLIC") && converts (data, size, guess))
    return g_steal_pointer (&guess);
  fallback = guess_spreadsheet_encoding (sample, sample_size);
  return g_strdup (converts (data, size, fallback) ? fallback : "ISO-8859-1");
}

static void
choose_encoding (PtDecoded *self, const char *data, gsize size)
{
  const char *marked = match_signature (byte_order_marks, data, size);
  const char *first_bad = NULL;

  if (marked == NULL)
    marked = detect_wide (data, size);
  if (marked != NULL)
    self->encoding = g_strdup (marked);
  else if (g_utf8_validate_len (data, size, &first_bad) || memchr (data, 0, size) != NULL)
    self->encoding = g_strdup ("UTF-8");
  else
    {
      self->encoding = dup_guessed_encoding (data, size, first_bad);
      self->guessed = TRUE;
    }
}

static guint
count_lines (const char *data, gsize size)
{
  guint line = 1;

  for (const char *at = data; (at = memchr (at, '\n', size - (at - data))) != NULL; at++)
    line++;
  return line;
}

static gboolean
convert (PtDecoded *self, const char *data, gsize size, const char *name, GError **error)
{
  g_autoptr (GError) failure = NULL;
  const char *end = NULL;
  gsize n_good = 0;

  if (g_ascii_strcasecmp (self->encoding, "UTF-8") == 0)
    {
      self->text = g_malloc (size + 1);
      memcpy (self->text, data, size);
      self->text[self->length = size] = '\0';
    }
  else
    self->text =
        g_convert (data, (gssize) size, "UTF-8", self->encoding, &n_good, &self->length, &failure);

  if (g_error_matches (failure, G_CONVERT_ERROR, G_CONVERT_ERROR_NO_CONVERSION))
    return pt_error_at (error, PT_ERROR_UNSUPPORTED, name, 0, _ ("the encoding “%s” is unknown"),
                        self->encoding);
  if (self->text != NULL && memchr (self->text, 0, self->length) != NULL)
    return pt_error_at (error, PT_ERROR_UNSUPPORTED, name, 0, _ ("this is not a text file"));
  if (self->text == NULL || (n_good > 0 && n_good < size))
    return pt_error_at (error, PT_ERROR_INVALID, name, count_lines (data, n_good),
                        _ ("this is not valid %s text"), self->encoding);
  if (!g_utf8_validate_len (self->text, self->length, &end))
    return pt_error_at (error, PT_ERROR_INVALID, name, count_lines (self->text, end - self->text),
                        _ ("this is not valid %s text"), self->encoding);
  return TRUE;
}

/* Drops the BOM and DOS's end-of-file mark. "\r\r\n" is one line end, written in text mode twice.
 */
static void
tidy (PtDecoded *self)
{
  const char *from = self->text;
  char *to = self->text;

  if (self->length > 0 && self->text[self->length - 1] == '\x1a')
    self->text[--self->length] = '\0';
  while (strncmp (from, PT_UTF8_MARK, 3) == 0 && from < self->text + 6)
    from += 3;
  if (from == to && memchr (from, '\r', self->length) == NULL)
    return;

  for (; *from != '\0'; from++)
    if (*from != '\r')
      *to++ = *from;
    else if (from[1] != '\n' && (from[1] != '\r' || from[2] != '\n'))
      *to++ = '\n';
  *to = '\0';
  self->length = to - self->text;
}

PtDecoded *
pt_decode (GBytes *bytes, const char *name, const char *encoding, GError **error)
{
  g_autoptr (PtDecoded) self = g_new0 (PtDecoded, 1);
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  const char *complaint;

  if (size == 0)
    data = "";
  complaint = match_signature (foreign_files, data, size);
  if (complaint != NULL)
    {
      pt_error_at (error, PT_ERROR_UNSUPPORTED, name, 0, "%s", _ (complaint));
      return NULL;
    }

  if (encoding != NULL)
    self->encoding = g_strdup (encoding);
  else
    choose_encoding (self, data, size);
  if (!convert (self, data, size, name, error))
    return NULL;
  tidy (self);
  return g_steal_pointer (&self);
}

GBytes *
pt_decode_by_mark (GBytes *bytes, const char *name, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  const char *marked = match_signature (byte_order_marks, data, size);
  g_autoptr (PtDecoded) decoded = NULL;

  if (marked == NULL)
    return g_bytes_ref (bytes);
  if (g_str_equal (marked, "UTF-8"))
    return g_bytes_new_from_bytes (bytes, strlen (PT_UTF8_MARK), size - strlen (PT_UTF8_MARK));
  decoded = pt_decode (bytes, name, marked, error);
  return decoded != NULL ? g_bytes_new (decoded->text, decoded->length) : NULL;
}

void
pt_decoded_free (PtDecoded *self)
{
  g_free (self->text);
  g_free (self->encoding);
  g_free (self->sheet);
  g_free (self->notice);
  g_free (self);
}
