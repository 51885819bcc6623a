use tavl_rules::{
    Random, Seed, Tree,
    tree::{Ink, Item, Mark, Shape},
};

fn book(tree: &Tree) -> String {
    let word = |item| match item {
        Item::Move(node) => tree.token(node),
        Item::Open => "(",
        Item::Close => ")",
    };
    tree.items().map(word).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_variation_is_promoted_one_fork_at_a_time() {
    let mut tree = Tree::from_line(["a", "b", "c"]);
    tree.add_line(Tree::ROOT, ["a", "x", "y"]);
    let deepest = tree.add_line(Tree::ROOT, ["a", "x", "z"]);
    assert_eq!(book(&tree), "a b ( x y ( z ) ) c");
    tree.promote(deepest);
    assert_eq!(book(&tree), "a b ( x z ( y ) ) c");
    tree.make_main(deepest);
    assert_eq!((book(&tree).as_str(), tree.branch(deepest)), ("a x ( b c ) z ( y )", None));
    tree.remove(tree.parent(deepest).unwrap());
    assert_eq!(tree, Tree::from_line(["a", "b", "c"]));
}

#[test]
fn a_mark_or_a_shape_replaces_its_like() {
    let mut tree = Tree::default();
    let notes = tree.notes_mut(Tree::ROOT);
    [14, 1, 140, 2, 140].into_iter().for_each(|number| notes.toggle_mark(Mark(number)));
    [Ink::Red, Ink::Blue].into_iter().for_each(|ink| notes.toggle_shape(Shape::new(ink, "a1", "d1")));
    assert_eq!((&notes.marks[..], notes.shapes.len()), (&[Mark(2), Mark(14)][..], 1));
    notes.toggle_shape(Shape::new(Ink::Blue, "a1", "d1"));
    assert!(notes.shapes.is_empty());
}

#[test]
fn any_tree_comes_back_from_its_text_however_deep() {
    let mut random = Random::new(&Seed::from_number(1));
    for reach in [1, 2, 50_000] {
        let (mut tree, mut nodes) = (Tree::default(), vec![Tree::ROOT]);
        for number in 0..50_000 {
            let parent = nodes[nodes.len() - 1 - random.below(reach.min(nodes.len()))];
            nodes.push(tree.add(parent, &number.to_string()));
        }
        tree.notes_mut(nodes[777]).comment = "Here".into();
        let again: Tree = serde_json::from_str(&serde_json::to_string(&tree).unwrap()).unwrap();
        assert!(again == tree && book(&again) == book(&tree) && again.holds(&tree));
    }
}
