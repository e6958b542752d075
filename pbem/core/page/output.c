#include "output.h"

static void add_quoted(struct text *out, const char *text)
{
    text_add(out, "\"");
    while (*text) {
        size_t plain = 0;
        while ((unsigned char)text[plain] >= ' ' && text[plain] != '"' && text[plain] != '\\')
            plain++;
        text_add_bytes(out, text, plain);
        text += plain;
        if (*text)
            text_format(out, "\\u%04x", (unsigned)*text++);
    }
    text_add(out, "\"");
}

static void start_value(struct text *out, const char *key)
{
    if (out->length && out->data[out->length - 1] != '{' && out->data[out->length - 1] != '[')
        text_add(out, ",");
    if (key) {
        add_quoted(out, key);
        text_add(out, ":");
    }
}

void out_open(struct text *out, const char *key, char bracket)
{
    start_value(out, key);
    text_add_bytes(out, &bracket, 1);
}

void out_close(struct text *out, char bracket)
{
    text_add_bytes(out, &bracket, 1);
}

void out_text(struct text *out, const char *key, const char *text)
{
    start_value(out, key);
    if (text)
        add_quoted(out, text);
    else
        text_add(out, "null");
}

void out_number(struct text *out, const char *key, long number)
{
    start_value(out, key);
    text_format(out, "%ld", number);
}

void out_flag(struct text *out, const char *key, bool flag)
{
    start_value(out, key);
    text_add(out, flag ? "true" : "false");
}

void out_words(struct text *out, const char *key, const struct words *words)
{
    out_open(out, key, '[');
    EACH (word, *words)
        out_text(out, NULL, *word);
    out_close(out, ']');
}

void out_point(struct text *out, const char *key, struct point point)
{
    start_value(out, key);
    text_format(out, "[%d,%d]", (int)point.x, (int)point.y);
}

void out_mistakes(struct text *out, const char *key, const struct diagnostics *diagnostics)
{
    out_open(out, key, '[');
    EACH (mistake, diagnostics->list) {
        if (mistake->warning)
            continue;
        out_open(out, NULL, '{');
        out_number(out, "line", mistake->span.line);
        out_text(out, "message", mistake->message);
        out_text(out, "rule", mistake->rule);
        out_text(out, "note", mistake->note);
        out_text(out, "help", mistake->help);
        out_close(out, '}');
    }
    out_close(out, ']');
}

static void out_details(struct text *out, const char *key, const struct details *details)
{
    out_open(out, key, '{');
    EACH (detail, *details)
        out_text(out, detail->key, detail->value);
    out_close(out, '}');
}

static void out_piece(struct text *out, const struct scenario *scenario, const struct piece *piece)
{
    out_open(out, NULL, '{');
    out_text(out, "name", piece->name);
    out_text(out, "label", piece->label);
    out_text(out, "seat", piece->seat == NONE ? NULL : scenario->seats[piece->seat]);
    out_text(out, "group", piece->group);
    out_text(out, "symbol", piece->symbol);
    out_text(out, "values", piece->values);
    out_text(out, "where", piece->where);
    out_flag(out, "on_board", piece->on_board);
    out_point(out, "at", piece->at);
    out_point(out, "size", piece->size);
    out_open(out, "cells", '[');
    EACH (cell, piece->cells)
        out_point(out, NULL, *cell);
    out_close(out, ']');
    if (piece->facing == NONE)
        out_text(out, "facing", NULL);
    else
        out_number(out, "facing", piece->facing);
    out_number(out, "strength", piece->strength);
    out_number(out, "full_strength", piece->full_strength);
    out_text(out, "status", piece->status);
    out_details(out, "details", &piece->details);
    out_close(out, '}');
}

void out_view(struct text *out, const char *key, const struct scenario *scenario, const struct view *view)
{
    out_open(out, key, '{');
    out_number(out, "turn", view->turn);
    out_text(out, "date", view->date);
    out_text(out, "phase", view->phase);
    out_details(out, "tracks", &view->tracks);
    out_open(out, "pieces", '[');
    EACH (piece, view->pieces)
        out_piece(out, scenario, piece);
    out_close(out, ']');
    out_close(out, '}');
}
