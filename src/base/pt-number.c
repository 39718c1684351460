#include "base/pt-number.h"

#include <math.h>

#include "base/pt-error.h"
#include "base/pt-i18n.h"

#define MAX_NUMBER_LENGTH 400
#define MAX_EXACT_DIGITS 15

/* Most numbers in large files are short whole ones, which need no strtod(). */
static gboolean
parse_digits (const char *text, gsize length, double *value)
{
  gint64 whole = 0;

  if (length > MAX_EXACT_DIGITS)
    return FALSE;
  for (gsize i = 0; i < length; i++)
    {
      if (text[i] < '0' || text[i] > '9')
        return FALSE;
      whole = whole * 10 + (text[i] - '0');
    }
  *value = (double) whole;
  return TRUE;
}

gboolean
pt_number_parse (const char *text, gssize length, gboolean allow_comma, double *value)
{
  gsize size = length < 0 ? strlen (text) : (gsize) length;
  char copy[MAX_NUMBER_LENGTH + 1];
  char *end = NULL;
  double parsed;

  if (size == 0 || size > MAX_NUMBER_LENGTH)
    return FALSE;
  if (parse_digits (text, size, value))
    return TRUE;

  for (gsize i = 0; i < size; i++)
    {
      /* strtod() would also take spaces, hexadecimal, "inf" and "nan". */
      copy[i] = allow_comma && text[i] == ',' ? '.' : text[i];
      if (copy[i] == '\0' || strchr ("0123456789.+-eE", copy[i]) == NULL)
        return FALSE;
    }
  copy[size] = '\0';

  parsed = g_ascii_strtod (copy, &end);
  if (*end != '\0' || !isfinite (parsed))
    return FALSE;
  *value = parsed + 0.0; /* Turns -0 into 0. */
  return TRUE;
}

gboolean
pt_number_parse_weight (const char *text, double *weight, GError **error)
{
  g_autofree char *bare = g_strstrip (g_strdup (text));
  double value;

  if (!pt_number_parse (bare, -1, TRUE, &value))
    return pt_refuse (error, _ ("“%s” is not a number"), bare);
  if (value < 0)
    return pt_refuse (error, _ ("A weight cannot be negative"));
  if (value > PT_MAX_WEIGHT)
    {
      g_set_error (error, PT_ERROR, PT_ERROR_TOO_LARGE, _ ("A weight cannot be above %g"),
                   PT_MAX_WEIGHT);
      return FALSE;
    }
  *weight = value;
  return TRUE;
}

PtText
pt_number_write (double value)
{
  static const char *const formats[] = { "%.15g", "%.16g", "%.17g" };
  PtText out;

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_ascii_formatd (out.text, sizeof out.text, formats[i], value);
      if (g_ascii_strtod (out.text, NULL) == value)
        break;
    }
  return out;
}

PtText
pt_number_show (double value)
{
  PtText out;

  if (fabs (value) >= 1e5 && fabs (value) < 1e9)
    g_snprintf (out.text, sizeof out.text, "%.0f", value);
  else
    g_snprintf (out.text, sizeof out.text, fabs (value) < 1e9 ? "%.6g" : "%.4g", value);
  return out;
}

/* @value is at least 1. */
static PtText
show_power_of_ten (double value)
{
  static const char *const raised[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };
  char printed[16];
  const char *exponent;
  PtText out;

  g_snprintf (printed, sizeof printed, "%.1e", value);
  exponent = strchr (printed, 'e');
  if (exponent == NULL)
    return (PtText){ "∞" };

  g_snprintf (out.text, sizeof out.text, "%.*s × 10", (int) (exponent - printed), printed);
  for (const char *digit = exponent + strspn (exponent, "e+0"); *digit != '\0'; digit++)
    g_strlcat (out.text, raised[*digit - '0'], sizeof out.text);
  return out;
}

PtText
pt_number_show_count (double count)
{
  PtText out;

  if (count >= 1e9)
    return show_power_of_ten (count);
  g_snprintf (out.text, sizeof out.text, "%'.0f", count);
  return out;
}

PtText
pt_number_show_target (double target)
{
  double parsed = 0;
  PtText out;

  g_snprintf (out.text, sizeof out.text, "%.2f", target);
  if (!pt_number_parse (out.text, -1, TRUE, &parsed) || parsed != target)
    g_snprintf (out.text, sizeof out.text, "%.15g", target);
  return out;
}

double
pt_number_floor_speedup (gint64 serial_ticks, gint64 parallel_ticks)
{
  gint64 hundredths = parallel_ticks > 0 ? serial_ticks * 100 / parallel_ticks : 100;

  return (double) hundredths / 100;
}

PtText
pt_number_show_speedup (gint64 serial_ticks, gint64 parallel_ticks)
{
  PtText out;

  g_snprintf (out.text, sizeof out.text, "%.2f",
              pt_number_floor_speedup (serial_ticks, parallel_ticks));
  return out;
}

PtText
pt_number_show_percent (double share)
{
  PtText out;

  /* Translators: a percentage. */
  g_snprintf (out.text, sizeof out.text, _ ("%.0f%%"), floor (100 * share + 1e-9));
  return out;
}

PtText
pt_number_show_duration (double seconds)
{
  static const struct
  {
    double size;
    const char *format;
  } units[] = {
    /* Translators: a length of time; keep the unit short. */
    { 1e-6, N_ ("%s µs") },     { 1e-3, N_ ("%s ms") }, { 1, N_ ("%s s") },
    { 60, N_ ("%s min") },      { 3600, N_ ("%s h") },  { 86400, N_ ("%s d") },
    { 31557600, N_ ("%s yr") },
  };
  gsize unit = 0;
  double amount;
  PtText digits, out;

  while (unit + 1 < G_N_ELEMENTS (units) && seconds >= units[unit + 1].size)
    unit++;
  amount = seconds / units[unit].size;
  if (amount < 10)
    g_snprintf (digits.text, sizeof digits.text, "%.1f", amount);
  else
    digits = pt_number_show_count (amount);
  g_snprintf (out.text, sizeof out.text, _ (units[unit].format), digits.text);
  return out;
}
