//! The choice of language, and the Chinese of what is written in English beside the code.

use crate::support::{FRAMESTEP, Folder, Tmux, assert_says, framestep};

fn has_chinese(text: &str) -> bool {
    text.chars().any(|character| ('一'..='鿿').contains(&character))
}

#[test]
fn chinese_has_several_names() {
    let table = |tag| framestep(&format!("trace hanoi 1 --lang {tag}")).ok();
    assert!(has_chinese(&table("zh")));
    for tag in ["cn", "CN", "zh-CN", "zh_CN", "zh_CN.UTF-8", "zh-Hans"] {
        assert_eq!(table(tag), table("zh"), "{tag}");
    }
    assert_eq!(table("en_US"), table("en"));
}

#[test]
fn every_help_is_chinese_and_has_the_same_flags_and_examples() {
    let outline = |help: &str| {
        let lines = help.lines().map(str::trim_start);
        let kept = lines.filter(|line| line.starts_with("framestep ") || line.starts_with("--"));
        let mut starts: Vec<_> = kept.map(|it| it.split("  ").next().unwrap().to_owned()).collect();
        starts.sort();
        starts
    };
    for command in
        "run trace step slides check grade tree stats disasm examples completions".split(' ')
    {
        let help = framestep(&format!("{command} --help --lang cn")).ok();
        assert_eq!(outline(&help), outline(&framestep(&format!("{command} --help")).ok()));
        assert_eq!(framestep(&format!("--lang=zh help {command}")).ok(), help);
        for english in [" the ", "Usage", "Options", "Example", "default", "values", "env:"] {
            assert!(!help.contains(english), "{english} in\n{help}");
        }
    }
    let help = framestep("--lang zh trace -h").ok();
    assert!(help.find("  <PROGRAM>").unwrap() < help.find("  [INPUT]").unwrap(), "{help}");
    assert_eq!(framestep("--lang zh").fails(2), framestep("--lang zh --help").ok());
}

#[test]
fn a_wrong_command_line_is_explained_in_chinese() {
    for (typed, said) in [
        ("trce hanoi", &["没有 `trce` 这个命令", "trace"][..]),
        ("trace", &["缺少 `<PROGRAM>`", "framestep trace --help"]),
        ("hanoi --row 1", &["不能用 `--row`", "`--rows`"]),
        ("trace hanoi --rows 0", &["`0` 不能用作 `--rows <A..B>`", "从 1 起"]),
        ("tree hanoi -f svgg", &["是想写 `svg` 吗", "mermaid"]),
        ("trace hanoi --depth", &["`--depth <N>` 后面缺少值"]),
        ("trace hanoi --locals=3", &["不需要值"]),
        ("trace hanoi --locals --locals", &["只能用一次"]),
        ("trace hanoi --disks 3 --no-pegs", &["不能和 `--no-pegs` 一起使用"]),
    ] {
        assert_says(&framestep(&format!("--lang zh {typed}")).fails(2), said);
    }
}

#[test]
fn every_bundled_program_is_described_in_chinese() {
    let list = framestep("examples --lang zh").ok();
    let english: Vec<_> = list.lines().filter(|line| !has_chinese(line)).collect();
    assert_eq!(english, [""; 0], "these need an `example-NAME` in view/wording/zh/help.ftl");
    assert_eq!(list.lines().count(), framestep("examples").ok().lines().count());
}

#[test]
fn a_pipe_follows_the_variable_but_not_the_locale() {
    for arguments in ["trace hanoi 1", "--help", "trace"] {
        let speaks_chinese = |variable| {
            let folder = Folder::new();
            let mut command = folder.command(FRAMESTEP);
            command.env(variable, "zh_CN").args(arguments.split(' '));
            let output = command.output().unwrap();
            has_chinese(&String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
        };
        assert!(speaks_chinese("FRAMESTEP_LANG") && !speaks_chinese("LANGUAGE"), "{arguments}");
    }
}

#[test]
#[ignore = "needs tmux"]
fn a_terminal_follows_the_locale_but_a_file_does_not() {
    let tmux = Tmux::start(
        "unset LANGUAGE LC_ALL LC_MESSAGES; export LANG=zh_CN.UTF-8
        $FRAMESTEP hanoi 1 --rows 1; $FRAMESTEP trace
        $FRAMESTEP factorial 1 --rows 1 -o table.txt; cat table.txt
        $FRAMESTEP run absent.c --lang en",
    );
    for text in ["运行语句行号", "缺少 `<PROGRAM>`", "what happens", "there is no file"] {
        tmux.wait_for(text);
    }
}
