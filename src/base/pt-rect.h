/* A box whose sides are parallel to the axes. */

#pragma once

typedef struct
{
  double x, y, width, height;
} PtRect;
