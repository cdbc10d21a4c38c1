"""Which of several dice is being rolled?"""
