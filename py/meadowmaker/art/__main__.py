from meadowmaker.art.build import main

main()
