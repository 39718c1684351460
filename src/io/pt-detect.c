#include "io/pt-formats.h"

PtFormat
pt_format_detect (PtReader *reader)
{
  PtMetisFit fit;

  pt_metis_measure (reader->text, &fit);
  return fit.has_lines && fit.has_words ? PT_FORMAT_METIS : PT_FORMAT_MATRIX;
}
