import { t } from "../text/language.svelte";

export const SOURCES: { name: string; url?: string; licence: string; gave: () => string }[] = [
  {
    name: "WordNet, Princeton University",
    url: "https://wordnet.princeton.edu/",
    licence: "WordNet",
    gave: () => t("credits-categories"),
  },
  {
    name: "US Social Security Administration",
    url: "https://www.ssa.gov/oact/babynames/",
    licence: "Public domain",
    gave: () => t("credits-first-names"),
  },
  {
    name: "GeoNames",
    url: "https://www.geonames.org/",
    licence: "CC BY 4.0",
    gave: () => t("credits-cities"),
  },
  {
    name: "Unicode CLDR",
    url: "https://cldr.unicode.org/",
    licence: "Unicode",
    gave: () => t("credits-countries"),
  },
  {
    name: "SCOWL, Kevin Atkinson",
    url: "http://wordlist.aspell.net/",
    licence: "SCOWL",
    gave: () => t("credits-english"),
  },
  {
    name: "wordfreq, Robyn Speer",
    url: "https://github.com/rspeer/wordfreq",
    licence: "CC BY-SA 4.0",
    gave: () => t("credits-frequency"),
  },
  {
    name: "Hồ Ngọc Đức, underthesea",
    url: "https://github.com/undertheseanlp/underthesea",
    licence: "GPL-2.0",
    gave: () => t("credits-vietnamese"),
  },
  {
    name: "pyvi, Viet-Trung Tran",
    url: "https://github.com/trungtv/pyvi",
    licence: "MIT",
    gave: () => t("credits-more-vietnamese"),
  },
  {
    name: "naughty-words, Shutterstock",
    url: "https://github.com/LDNOOBW/naughty-words-js",
    licence: "CC BY 4.0",
    gave: () => t("credits-english-avoided"),
  },
  {
    name: "viet-badwords-filter, Dinh Truong Quang",
    licence: "WTFPL",
    gave: () => t("credits-vietnamese-avoided"),
  },
  {
    name: "Patrick Hand, Patrick Wagesreiter",
    url: "https://fontsource.org/fonts/patrick-hand",
    licence: "SIL OFL 1.1",
    gave: () => t("credits-handwriting"),
  },
  {
    name: "Nunito, The Nunito Project Authors",
    url: "https://fontsource.org/fonts/nunito",
    licence: "SIL OFL 1.1",
    gave: () => t("credits-print"),
  },
];
