//! The people who appear in stories, each with an English and a Chinese name.

use std::sync::LazyLock;

use super::Language;
use crate::seed::Dice;

// Seeded stories rest on the order and length of these lists.
#[rustfmt::skip]
const GIVEN: [[&str; 2]; 64] = [
    ["Aaron", "子涵"], ["Abby", "雨欣"], ["Amir", "浩然"], ["Anika", "思远"],
    ["Bella", "佳宁"], ["Boris", "俊杰"], ["Bruno", "晓燕"], ["Carla", "文博"],
    ["Cedric", "静宜"], ["Chloe", "志强"], ["Dana", "雅琴"], ["Dmitri", "天宇"],
    ["Dylan", "梦洁"], ["Edith", "建华"], ["Elena", "春梅"], ["Emil", "嘉明"],
    ["Farah", "秀兰"], ["Felix", "海涛"], ["Fiona", "丽娜"], ["Gavin", "国栋"],
    ["Gemma", "慧敏"], ["Greta", "永康"], ["Hana", "雪莲"], ["Hector", "振东"],
    ["Hugo", "美玲"], ["Imran", "家豪"], ["Ingrid", "若云"], ["Isaac", "立新"],
    ["Jamal", "诗雨"], ["Joyce", "泽宇"], ["Juno", "月华"], ["Karim", "伟峰"],
    ["Keiko", "淑芬"], ["Kofi", "启航"], ["Lars", "心悦"], ["Leila", "瑞祥"],
    ["Lucy", "玉珍"], ["Marco", "成林"], ["Maya", "小蕾"], ["Milo", "鹏飞"],
    ["Nadia", "艳秋"], ["Noah", "德胜"], ["Nora", "婉清"], ["Olga", "少龙"],
    ["Omar", "芳菲"], ["Oscar", "宏达"], ["Pablo", "可欣"], ["Petra", "云帆"],
    ["Priya", "晓彤"], ["Quinn", "学军"], ["Rafael", "丹妮"], ["Rhea", "景山"],
    ["Rohan", "素梅"], ["Sofia", "承志"], ["Stefan", "凤英"], ["Tariq", "凯旋"],
    ["Tessa", "秋萍"], ["Uma", "书恒"], ["Vera", "桂香"], ["Victor", "正阳"],
    ["Wendy", "语晨"], ["Xavier", "长青"], ["Yusuf", "碧霞"], ["Zoe", "星辰"],
];
#[rustfmt::skip]
const FAMILY: [[&str; 2]; 16] = [
    ["Adler", "王"], ["Baker", "李"], ["Costa", "张"], ["Diaz", "刘"],
    ["Evans", "陈"], ["Fischer", "杨"], ["Gupta", "赵"], ["Haddad", "吴"],
    ["Ito", "徐"], ["Jensen", "孙"], ["Kim", "胡"], ["Lopez", "朱"],
    ["Mensah", "郭"], ["Novak", "罗"], ["Okafor", "梁"], ["Patel", "宋"],
];
const EXAMPLE: [[&str; 2]; 5] =
    [["John", "约翰"], ["Mary", "玛丽"], ["Tom", "汤姆"], ["Sarah", "莎拉"], ["David", "大卫"]];

const FIRST_SHORT: usize = EXAMPLE.len();
const FIRST_FULL: usize = FIRST_SHORT + GIVEN.len();

/// The example's names, then short names, then full names for casts that outnumber the short ones.
static NAMES: LazyLock<Vec<[String; 2]>> = LazyLock::new(|| {
    let example = EXAMPLE.map(|names| names.map(str::to_owned));
    let short = GIVEN.iter().zip(FAMILY.iter().cycle());
    let short = short.map(|([en, zh], [_, family])| [(*en).to_owned(), format!("{family}{zh}")]);
    let full = FAMILY.iter().flat_map(|[family_en, family_zh]| {
        GIVEN.map(|[en, zh]| [format!("{en} {family_en}"), format!("{family_zh}{zh}")])
    });
    example.into_iter().chain(short).chain(full).collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Person(usize);

impl Person {
    pub fn name(self, language: Language) -> &'static str {
        &NAMES[self.0][language as usize]
    }

    pub(super) fn in_example() -> Vec<Self> {
        (0..FIRST_SHORT).map(Self).collect()
    }

    /// `count` people whose names differ in both languages.
    pub(super) fn draw(count: usize, dice: &mut Dice) -> Vec<Self> {
        let pool = if count <= GIVEN.len() { FIRST_SHORT..FIRST_FULL } else { FIRST_FULL..NAMES.len() };
        super::generate::sample(pool, count, dice).into_iter().map(Self).collect()
    }

    #[cfg(test)]
    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..NAMES.len()).map(Self)
    }
}
